import { readOrders, type ReadOrders } from '#import/orders/index'
import { Names } from '#saga/import/names'
import type { SourceFile } from '#shared/contract/imports'
import type { Incoming, Received, Sender } from '#shared/contract/turns'
import { faultIn } from '#shared/dice'
import { cellKey, type Coded, ORDER_LIMITS } from '#shared/orders'
import { markedName } from '#shared/references'
import { Refusal } from '#shared/refusal'
import { sameData, stringsIn } from '#shared/same-data'
import { yearOf } from '#shared/season'
import { counted } from '#shared/words'
import { hiddenFrom } from '../exports/hidden'
import { playerName } from '../players'
import type { SagaFile } from '../saga-file'
import { namesFor } from '../timeline/mentions'
import { agingRolls, digestOf } from './file'
import { ownersIn } from './owners'
import { partOf } from './placing'
import { filesSent, keyOfPlayer } from './players'

/** Checks whose orders are, and that each is its sender's to give. What they come to is worked out in `taking.ts`. */

const OTHERWISE =
  /[,;(]? \(?(?:or else|otherwise|else|second choice|if (?:it is |it['’]s |that is )?taken|failing that)\b[,:]? /i
const MOST_UNREAD = 5

class OrderReader {
  readonly received: Received = { orders: [], senders: [], problems: [], warnings: [] }
  private readonly sent = new Map<string, { source: string; coded: Coded; digest: string }>()
  private readonly names: Names
  private readonly ownerOf: (who: string) => string

  constructor(private readonly saga: SagaFile) {
    this.names = new Names(saga)
    this.ownerOf = ownersIn(saga)
  }

  refuse(source: string, text: string): void {
    this.received.problems.push({ source, text })
  }

  add(source: string, { sent, typed, problems, unread }: ReadOrders): void {
    const { warnings } = this.received
    for (const problem of problems)
      this.refuse(source, `${source}${problem.startsWith('line ') ? ',' : ':'} ${problem}`)
    for (const coded of sent) this.addSent(source, coded)
    for (const row of typed)
      try {
        this.addTyped(source, row)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        this.refuse(source, `${source}, line ${row.line}: ${error.message}`)
      }
    if (!sent.length && !typed.length && !problems.length)
      return this.refuse(
        source,
        `${source} holds no orders. Write a line for each, as in “Aurelia, ${this.saga.label(this.saga.info.current)}: read De Igne”.`,
      )
    warnings.push(
      ...unread.slice(0, MOST_UNREAD).map((line) => `${source}, ${line} is no order, and is passed over.`),
    )
    if (unread.length > MOST_UNREAD)
      warnings.push(
        `${source}: so ${unread.length > MOST_UNREAD + 1 ? 'are' : 'is'} ${counted(unread.length - MOST_UNREAD, 'more line')}.`,
      )
  }

  /** Once every source is in. Of two orders for one season, the later counts, and a typed one before a turn file's. */
  finish(): Received {
    const { received, saga } = this
    const all = [...[...this.sent].flatMap(([id, one]) => this.accept(id, one)), ...received.orders]
    const byCell = new Map<string, Incoming>()
    for (const order of all) {
      const earlier = byCell.get(cellKey(order))
      const cell = `${saga.profile(order.who).name}, ${saga.label(order.season)}`
      if (earlier)
        received.warnings.push(
          sameData({ ...earlier, source: '' }, { ...order, source: '' })
            ? `${cell}: the order is repeated, and counts once.`
            : `${cell}: there are two orders, and the later one counts.`,
        )
      byCell.set(cellKey(order), order)
    }
    if (byCell.size > ORDER_LIMITS.orders)
      throw new Refusal(
        `That is over the limit of ${ORDER_LIMITS.orders} orders at once. Take them in parts.`,
      )
    return { ...received, orders: [...byCell.values()] }
  }

  private addTyped(
    source: string,
    { line, name, season, activity, subject, note, xp }: ReadOrders['typed'][number],
  ): void {
    const who = this.names.find(name)
    const meant = who ?? this.names.misspelt(name)
    if (!who)
      throw new Refusal(`Nobody in the saga is called “${name}”.${meant ? ` Is it ${meant.name}?` : ''}`)
    if (xp !== undefined)
      this.received.warnings.push(
        `${source}, line ${line}: orders carry no experience, so the ${xp} xp are worked out again.`,
      )
    const [first = '', second] = activity.split(OTHERWISE)
    this.received.orders.push({
      source,
      who: who.id,
      season,
      activity: null,
      words: { activity: first, subject, note },
      ...(second && { otherWords: { activity: second.replace(/\)$/, ''), subject: '', note: '' } }),
    })
  }

  private addSent(source: string, coded: Coded): void {
    const { saga } = this
    const id = [...saga.undated('players').keys()].find((one) => keyOfPlayer(saga, one) === coded.key)
    if (!id)
      return this.refuse(
        source,
        `${source}: “${coded.heading}” are for another saga, or from a player who is no longer in this one.`,
      )
    const { orders, note, aging } = coded
    const [digest, other] = [digestOf([orders, note, aging]), this.sent.get(id)]
    if (other)
      this.received.warnings.push(
        other.digest === digest
          ? `${playerName(saga, id)}’s orders are repeated, and count once.`
          : `${playerName(saga, id)} sent orders twice, and the later ones count.`,
      )
    if (!other || other.coded.made <= coded.made) this.sent.set(id, { source, coded, digest })
  }

  private accept(
    id: string,
    { source, coded, digest }: { source: string; coded: Coded; digest: string },
  ): Incoming[] {
    const { saga } = this
    const player = playerName(saga, id)
    const taken = saga.undated('answers').get(id)
    const doubt =
      taken?.digest === digest
        ? `${player}’s orders are repeated: they have been taken already.`
        : coded.made < (taken?.made ?? 0)
          ? `${player}’s orders are older than those that have been taken already.`
          : undefined
    const { made, note } = coded
    this.received.senders.push({
      source,
      player,
      digest,
      made,
      note,
      doubt,
      aging: this.diceOf(id, source, coded),
    })
    const hidden = saga.undated('secrecy').size
      ? hiddenFrom(saga, player, saga.journal.wholes(saga.journal.heads, markedName))
      : undefined
    // What his own plans make has the ids that his page gave it, which a secret may have been given since.
    const own = new Set(coded.orders.map((order) => order.id))
    const secrets = [
      ...(hidden?.people ?? []),
      ...[...(hidden?.records ?? [])].map((record) => record.replace(/^\S+ /, '')),
    ].filter((secret) => /^[a-z]\d/.test(secret) && !own.has(parseInt(secret.slice(1))))
    return coded.orders.flatMap((order) => {
      const fault = this.faultIn(order, player, secrets)
      if (fault)
        this.refuse(source, `${player}’s order for ${saga.label(order.season)} is not taken: ${fault}`)
      return fault ? [] : { ...order, source, player }
    })
  }

  private faultIn(
    { who, activity, otherwise }: Coded['orders'][number],
    player: string,
    secrets: readonly string[],
  ): string | undefined {
    const profile = this.saga.profiles.get(who)
    if (!profile) return 'it is for someone who is not in the saga.'
    const owner = this.ownerOf(who)
    if (owner !== player)
      return owner
        ? `${profile.name} is another player’s character, ${owner}’s.`
        : `${profile.name} is not ${player}’s character.`
    const named = stringsIn([activity, otherwise].map((one) => one && partOf(one, who)))
    if (secrets.some((secret) => named.includes(secret)))
      return `it names someone or something that is kept secret from ${player}.`
    return undefined
  }

  /** Only the dice that she asked for, and each only once. */
  private diceOf(id: string, source: string, { aging, year }: Coded): Sender['aging'] {
    const { saga } = this
    if (!Object.keys(aging).length) return {}
    const player = playerName(saga, id)
    const isAsked = year === yearOf(saga.info.current) && filesSent(saga)[id]?.aging === year
    const own = [...saga.profiles.keys()].filter((who) => this.ownerOf(who) === player)
    const asked = isAsked ? agingRolls(saga, own) : []
    return Object.fromEntries(
      Object.entries(aging).filter(([key, faces]) => {
        const [roll, earlier] = [asked.find((one) => one.key === key), saga.undated('agingDice').get(key)]
        const fault = !roll
          ? `it was not asked for at the end of ${yearOf(saga.info.current)}.`
          : earlier?.year === year && !sameData(earlier.faces, faces)
            ? 'another throw has been taken already.'
            : faultIn(faces, roll.kind)
        if (fault) this.refuse(source, `An aging die from ${player} is not taken: ${fault}`)
        return !fault
      }),
    )
  }
}

export const receive = async (saga: SagaFile, sources: readonly SourceFile[]): Promise<Received> => {
  const reader = new OrderReader(saga)
  const names = [...saga.profiles.values()].flatMap(({ name }) => [
    ...namesFor(name),
    name.replace(/ .*/, ''),
  ])
  const setting = { current: saga.info.current, opens: saga.info.yearOpens, names: [...new Set(names)] }
  for (const source of sources)
    try {
      reader.add(source.name, await readOrders(source, setting))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      reader.refuse(source.name, error.message)
    }
  return reader.finish()
}
