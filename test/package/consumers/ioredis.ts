import { Cluster, Redis } from 'ioredis';
import { redisStore } from 'restitch';

redisStore(new Redis());
redisStore(new Cluster([]));
