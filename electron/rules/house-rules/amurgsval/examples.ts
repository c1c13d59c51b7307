import type { z } from 'zod'
import { Build, type BuildPreview } from '#shared/build'
import type { Dice } from '#shared/dice'
import type { Account } from '#shared/entry'
import type { Total } from '#shared/total'
import { create } from '../../creation/create'
import type { Stage } from '../../stage'

/** The small plays that the pack's examples have in common. */

export const rolled = (stage: Stage, roll: string, values: object, dice: Dice = {}): Account =>
  stage.preview({ kind: 'roll', roll, values: { ...values } }, dice).account

export const totalIn = ({ lines }: Account, label: string): Total | string =>
  lines.flatMap(({ totals }) => totals).find((one) => one.label.includes(label)) ?? 'None'

export const detailsIn = ({ lines }: Account): string => lines[0]?.details.join('. ') ?? ''

export const built = ({ moment }: Stage, build: z.input<typeof Build>): BuildPreview =>
  create(moment, Build.parse(build)).preview

export const budgetOf = ({ budgets }: BuildPreview, id: string): Total | string =>
  budgets.find((one) => one.id === id)?.allowed ?? 'None'
