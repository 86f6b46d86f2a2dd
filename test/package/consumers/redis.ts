import { createClient, createCluster } from 'redis';
import { redisStore } from 'restitch';

redisStore(createClient());
redisStore(createCluster({ rootNodes: [] }));
