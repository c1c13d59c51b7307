import type { z } from 'zod'
import { Build, type BuildPreview } from '#shared/build'
import type { Dice } from '#shared/dice'
import type { Explanation } from '#shared/entry'
import type { Total } from '#shared/total'
import { create } from '#rules/game/creation/create'
import type { Sandbox } from '#rules/game/sandbox'

/** Helpers for the pack's examples. */

export const rolled = (sandbox: Sandbox, roll: string, values: object, dice: Dice = {}): Explanation =>
  sandbox.preview({ kind: 'roll', roll, values: { ...values } }, dice).account

export const detailsIn = ({ lines }: Explanation): string => lines[0]?.details.join('. ') ?? ''

export const built = ({ world }: Sandbox, build: z.input<typeof Build>): BuildPreview =>
  create(world, Build.parse(build)).preview

export const budgetOf = ({ budgets }: BuildPreview, id: string): Total | string =>
  budgets.find((one) => one.id === id)?.allowed ?? 'None'
