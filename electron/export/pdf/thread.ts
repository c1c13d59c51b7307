import { parentPort } from 'node:worker_threads'
import { type Job, typeset } from './typeset'

/** The thread that `make-pdf.ts` starts. A failure ends it, and is thrown there. */
parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await typeset(job)))
