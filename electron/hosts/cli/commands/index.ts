import type { Command } from 'commander'
import { newCommand } from './new'
import { serveCommand } from './serve'

/** Every command, in the order that --help lists them. */
export const COMMANDS: readonly ((program: Command) => Command)[] = [serveCommand, newCommand]
