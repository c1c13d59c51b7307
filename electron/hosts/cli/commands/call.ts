import type { Command } from 'commander'
import { resolve } from 'node:path'
import { z } from 'zod'
import type { Method } from '#shared/contract/index'
import { Refusal } from '#shared/refusal'
import { appHome } from '../../surroundings'
import { type Client, valueOf, withClient, withSaga } from '../client'
import { print, printJson } from '../output'

/** These find or make a saga themselves, so the file is their `path`. */
const TAKE_A_PATH: readonly string[] = ['saga.create', 'saga.sample', 'saga.open'] satisfies Method[]

const parseArgs = (json: string): Record<string, unknown> => {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(json))
  } catch (cause) {
    throw new Refusal('The arguments are not a JSON object, such as {"year": 1220}.', { cause })
  }
}

const callOn = async (file: string, method: string, args: Record<string, unknown>): Promise<unknown> => {
  const run =
    (given: unknown) =>
    async ({ session }: Client) =>
      valueOf(await session.call(method, given))
  if (TAKE_A_PATH.includes(method)) return withClient(run({ path: resolve(file), ...args }))
  if (method === 'files.recent') return withClient(run(args), appHome())
  return withSaga(file, run(args))
}

export const callCommand = (program: Command): Command =>
  program
    .command('call')
    .description('call any handler that the window uses, and print its answer as JSON')
    .argument('[file]', 'the saga')
    .argument('[method]', 'the handler')
    .argument('[json]', 'its arguments', '{}')
    .option('--list', 'name the handlers')
    .action(
      async (
        file: string | undefined,
        method: string | undefined,
        json: string,
        { list }: { list?: boolean },
        command: Command,
      ) => {
        if (list) return print(...Object.keys((await import('#shared/contract/index')).contract).sort())
        if (file === undefined || method === undefined)
          command.error('error: give a file and a method, or --list')
        printJson((await callOn(file, method, parseArgs(json))) ?? null)
      },
    )
