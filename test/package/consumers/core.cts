import { createRestitch, type Decision } from 'restitch';

export const decision: Promise<Decision> = createRestitch().session('chat').turn('and in Rome?');
