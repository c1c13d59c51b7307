import { once } from 'node:events'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Paper } from '#shared/contract/exports'
import type { Imprint } from '../imprint'
import type { Pdf } from './render'
import type { Job, Printable } from './typeset'

/** The name that the build gives to `thread.ts`. The source, as the tests run it, has no such file. */
const THREAD: string | undefined = import.meta.env.PDF_THREAD

/** The thread stays so long for the next PDF, and then gives its memory back. */
const IDLE_MS = 20_000

let thread: Worker | undefined
let idle: NodeJS.Timeout | undefined
let queue: Promise<unknown> = Promise.resolve()

const dismiss = (): void => {
  void thread?.terminate()
  thread = undefined
}

const inThread = async (file: string, job: Job): Promise<Pdf> => {
  clearTimeout(idle)
  const worker = (thread ??= new Worker(join(import.meta.dirname, file), {
    resourceLimits: { maxYoungGenerationSizeMb: 16 },
  }))
  try {
    worker.ref()
    worker.postMessage(job)
    const [pdf] = await once(worker, 'message')
    worker.unref()
    idle = setTimeout(dismiss, IDLE_MS).unref()
    return pdf
  } catch (error) {
    dismiss()
    throw error
  }
}

/** Makes a PDF in a thread of its own, so that the saga goes on answering the window. */
export const makePdf = async (
  exportable: Printable,
  { nameOf, ...imprint }: Imprint,
  paper: Paper,
): Promise<Pdf> => {
  const masters = 'sheets' in exportable ? exportable.sheets.flatMap(({ facts }) => facts.master ?? []) : []
  const job = { ...imprint, exportable, paper, names: new Map(masters.map((id) => [id, nameOf(id)])) }
  if (!THREAD) return (await import('./typeset')).typeset(job)
  const pdf = queue.then(() => inThread(THREAD, job))
  queue = pdf.catch(() => undefined)
  return pdf
}
