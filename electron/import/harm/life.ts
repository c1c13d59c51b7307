import { findTrait } from '#rules/catalogue/index'
import { POINTS_COST, pointsFor } from '#rules/game/characters/scores'
import { spellKey } from '#rules/game/characters/spells'
import { isArt } from '#shared/arts'
import {
  type Characteristic,
  CHARACTERISTIC_NAMES,
  type Counter,
  type Facts,
  type Trait,
} from '#shared/character'
import type { Rounding } from '#shared/contract/imports'
import type { Put } from '#shared/effects'
import type { Holdings } from '#shared/lists'
import { masteryOf } from '#shared/spell'
import { folded } from '#shared/words'
import type { Datum } from '../data'
import type { DraftEntry } from '../draft-entries'
import { gearNamed, masteryAbilitiesIn, reputationPut } from '../kit'
import { characteristicNamed } from '../statblock/figures'
import { quoted } from '../tables/cells'
import { clipped } from '../text'
import {
  abilityNamed,
  artOf,
  booksIn,
  isVis,
  labEntry,
  remarksOf,
  spellOf,
  thingName,
  visEntry,
} from './things'

/** What some advancements did: experience as gains, and counters as the figures that they reach. */
export interface Step {
  xp: Map<string, number>
  counts: Partial<Record<Counter, number>>
  set: Facts
  puts: Put<Holdings>[]
  drafts: DraftEntry[]
  notes: string[]
}

const blankStep = (): Step => ({ xp: new Map(), counts: {}, set: {}, puts: [], drafts: [], notes: [] })

const ROUND: Record<Rounding, (xp: number) => number> = {
  halves: (xp) => xp,
  even: (xp) => (xp % 1 === 0.5 ? 2 * Math.round(xp / 2) : Math.round(xp)),
  up: Math.ceil,
}

const AFFINITY = 1.5
const FLAWLESS = 2
const ELEMENTS = ['Aquam', 'Auram', 'Ignem', 'Terram']
/** The Confidence Score and Points that a Virtue or Flaw starts someone with. */
const CONFIDENCE: [RegExp, score: number, points: number][] = [
  [/^self confiden/, 2, 5],
  [/^low self esteem/, 0, 0],
]

const characteristicOf = (datum: Datum): Characteristic => {
  const name = characteristicNamed(datum.text)
  if (!name) throw datum.refusal(`${quoted(datum.text)} is not one of the eight Characteristics.`)
  return name
}

/** hArM stores no totals, so a character is replayed change by change, as hArM counts. */
export class Life {
  readonly unread: Datum[] = []
  readonly warnings: { at: Datum; text: string }[] = []
  private step = blankStep()
  /** Whether Elemental Magic was had before the present advancement, which is when hArM counts it. */
  private elemental = false
  private readonly xp = new Map<string, number>()
  private readonly counts = new Map<Counter, number>()
  /** How many there are of a trait or a possession, and the points of a Reputation or Personality Trait. */
  private readonly tallies = new Map<string, number>()
  private readonly masteries = new Map<string, string[]>()
  private readonly spells = new Set<string>()
  /** What experience is multiplied by, for each subject that has an Affinity or a `multiplyXP`. */
  private readonly factors = new Map<string, number>()
  private readonly marks = new Set<string>()
  /** Great and Poor Characteristics are listed before the scores that they change. */
  private readonly pending: [Characteristic, number][] = []

  constructor(
    private readonly name: string,
    private readonly rounding: Rounding,
    private readonly spellRows: ReadonlyMap<string, string[][]>,
  ) {}

  /** Whether a Virtue would add experience of its own to a season's study. */
  get learnsMore(): boolean {
    return this.marks.has('insight') || this.marks.has('elemental')
  }

  count(counter: Counter, by: number): number {
    const value = (this.counts.get(counter) ?? 0) + by
    this.counts.set(counter, value)
    return (this.step.counts[counter] = value)
  }

  live(advancements: Datum[]): Step {
    for (const advancement of advancements) {
      this.elemental = this.marks.has('elemental')
      for (const change of advancement.at('changes').list) this.change(change)
    }
    for (const [name, by] of this.pending.splice(0)) this.count(name, by)
    const { step } = this
    this.step = blankStep()
    return step
  }

  private change(change: Datum): void {
    const has = (...keys: string[]): boolean => keys.some((key) => change.at(key).given)
    if (has('art', 'ability')) this.study(change)
    else if (has('virtue', 'flaw')) this.trait(change)
    else if (has('characteristic')) this.characteristic(change)
    else if (has('spell')) this.spell(change)
    else if (has('ptrait', 'reputation')) this.standing(change)
    else if (has('possession')) for (const thing of change.at('possession').list) this.possess(thing, change)
    else if (has('aging')) this.age(change.at('aging'))
    else if (has('lab')) this.step.drafts.push(labEntry(change.at('lab'), this.name))
    else if (has('confidence') || /^(?:warp|decrep|conf)/i.test(change.at('other').text)) this.points(change)
    // Ways of fighting follow from what is carried.
    else if (!has('combat')) this.unread.push(change)
  }

  private tally(key: string, by: number, from = this.tallies.get(key) ?? 0): number {
    this.tallies.set(key, from + by)
    return from + by
  }

  private gain(subject: string, xp: number): void {
    this.xp.set(subject, (this.xp.get(subject) ?? 0) + xp)
    this.step.xp.set(subject, (this.step.xp.get(subject) ?? 0) + xp)
  }

  private learn(subject: string, change: Datum, times: number): void {
    const cap = change.at('levelCap').number
    const room =
      cap === undefined
        ? Infinity
        : pointsFor(cap, isArt(subject) ? 1 : POINTS_COST) - (this.xp.get(subject) ?? 0)
    const xp =
      ROUND[this.rounding]((change.at('xp').number ?? 0) * times) + (change.at('bonusXP').number ?? 0)
    this.gain(subject, Math.min(xp, Math.max(0, room)))
  }

  private study(change: Datum): void {
    const subject = change.at('art').given
      ? artOf(change.at('art'))
      : abilityNamed(change.at('ability').text, this.xp.keys())
    const speciality = clipped(change.at('spec').text)
    if (subject.endsWith('(as an Ability)') && !this.xp.has(subject))
      this.warnings.push({
        at: change,
        text: `${change.at('ability').text} is given as an Ability. As in hArM, it adds nothing to the Art.`,
      })
    if (change.at('multiplyXP').given) this.factors.set(folded(subject), change.at('multiplyXP').number ?? 1)
    this.learn(subject, change, this.factors.get(folded(subject)) ?? 1)
    if (this.elemental && ELEMENTS.includes(subject))
      for (const other of ELEMENTS.filter((form) => form !== subject))
        this.gain(other, ROUND[this.rounding]((change.at('xp').number ?? 0) / 2))
    if (speciality) this.step.puts.push({ list: 'specialities', key: subject, value: speciality })
  }

  private trait(change: Datum): void {
    const kind = change.at('virtue').given ? 'virtue' : 'flaw'
    const [typed, detail] = [clipped(change.at(kind).text), clipped(change.at('detail').text)]
    const [, extreme] = /^(great|poor) \(?characteristic\)?$/i.exec(typed) ?? []
    const characteristic = extreme ? characteristicOf(change.at('detail')) : undefined
    const [, stem, sort = ''] = /^(affinity with|puissant) \(?(art|ability)\)?$/i.exec(typed) ?? []
    const choice = stem && (/art/i.test(sort) ? artOf(change.at('detail')) : abilityNamed(detail))
    const name = clipped(
      characteristic
        ? `${extreme} ${CHARACTERISTIC_NAMES[characteristic]}`
        : choice
          ? `${stem} ${choice}`
          : detail
            ? `${typed} (${detail})`
            : typed,
    )
    const found = findTrait(name)
    const {
      grants = /^strong faerie blood/i.test(name) ? 'Second Sight' : '',
      marks = [],
      sizes = [],
    } = found?.entry ?? {}
    const cost = Math.abs(change.at('cost').number ?? NaN)
    const size: Trait['size'] =
      cost >= 3 ? 'major' : cost > 0 ? 'minor' : sizes.length === 1 ? sizes[0] : undefined
    if (found?.entry.name.startsWith('Affinity with') && found.choice)
      this.factors.set(folded(found.choice), AFFINITY)
    for (const mark of marks) this.marks.add(mark)
    const [, score, points = 0] = CONFIDENCE.find(([pattern]) => pattern.test(folded(name))) ?? []
    const held = this.counts.get('confidence')
    if (score !== undefined && held !== undefined) this.step.set.confidence = score
    if (score !== undefined && held !== undefined) this.count('confidence', points - held)
    if (grants && !grants.includes('(') && this.tally(`grant ${grants}`, 1) === 1)
      this.gain(grants, POINTS_COST)
    const times = Math.min(change.at('multiplicity').number ?? 1, 20)
    for (let taken = 0; taken < Math.abs(Math.max(times, -20)); taken++) {
      const nth = this.tally(`trait ${name}`, Math.sign(times)) + (times < 0 ? 1 : 0)
      this.step.puts.push({
        list: 'traits',
        key: nth > 1 ? `${name} ${nth}` : name,
        value: times < 0 ? null : { name, kind, size },
      })
      if (characteristic) this.pending.push([characteristic, Math.sign(times) * (kind === 'virtue' ? 1 : -1)])
    }
  }

  private characteristic(change: Datum): void {
    const name = characteristicOf(change.at('characteristic'))
    const held = this.counts.get(name) ?? 0
    this.count(name, (change.at('score').number ?? held) - held + (change.at('bonusScore').number ?? 0))
    for (let left = Math.min(change.at('agingPts').number ?? 0, 100); left > 0; left--) {
      this.count('decrepitude', 1)
      const points = this.marks.has('unaging') ? 0 : this.count(`aging.${name}`, 1)
      if (points <= Math.abs(this.counts.get(name) ?? 0)) continue
      this.count(name, -1)
      this.count(`aging.${name}`, -points)
    }
  }

  private spell(change: Datum): void {
    const spell = spellOf(change, this.spellRows)
    const mastery = masteryOf(spell.name)
    const flawless = this.marks.has('flawless')
    const fresh = !this.spells.has(spellKey(spell))
    if (fresh) this.step.puts.push({ list: 'spells', key: spellKey(spell), value: spell })
    this.spells.add(spellKey(spell))
    if (flawless && !this.xp.has(mastery)) this.gain(mastery, POINTS_COST)
    if (change.at('xp', 'bonusXP').given) this.learn(mastery, change, flawless ? FLAWLESS : 1)
    // One Mastery serves every level of a spell.
    const held = this.masteries.get(spell.name) ?? []
    const more = masteryAbilitiesIn(change.at('mastery').text).filter((one) => !fresh || !held.includes(one))
    if (!more.length) return
    this.masteries.set(spell.name, [...held, ...more].slice(0, 50))
    this.step.puts.push({ list: 'masteries', key: spell.name, value: this.masteries.get(spell.name) ?? [] })
  }

  private standing(change: Datum): void {
    const [score, name] = [change.at('score').number, clipped(change.at('ptrait', 'reputation').text)]
    if (change.at('ptrait').given)
      return void this.step.puts.push({
        list: 'personality',
        key: name,
        value: this.tally(`ptrait ${name}`, change.at('bonusScore').number ?? 0, score),
      })
    const type = clipped(change.at('locale').text) || 'Local'
    const points = this.tally(
      `reputation ${name} ${type}`,
      Math.round(change.at('xp').number ?? 0),
      score && pointsFor(score, POINTS_COST),
    )
    this.step.puts.push(reputationPut({ content: name, type, points }))
  }

  private points(change: Datum): void {
    const what = change.at('other').text
    const counter = /^warp/i.test(what) ? 'warping' : /^decrep/i.test(what) ? 'decrepitude' : 'confidence'
    this.count(counter, change.at('points', 'xp').number ?? 0)
    if (counter === 'confidence' && change.at('score').given)
      this.step.set.confidence = change.at('score').number
  }

  private age(aging: Datum): void {
    const [younger, die, total] = [
      aging.at('apparentYounger').number,
      aging.at('die', 'agingRollDie').text,
      aging.at('roll', 'agingRoll').text,
    ]
    if (younger) this.count('youth', younger)
    if (aging.at('longevity').given) this.step.set.longevity = Math.max(0, aging.at('longevity').number ?? 0)
    const said = [die && `die ${die}`, total && `total ${total}`, remarksOf(aging)].filter(Boolean)
    if (said.length) this.step.notes.push(`Aging: ${said.join(', ')}`)
  }

  private possess(thing: Datum, change: Datum): void {
    const books = booksIn(thing, { owner: this.name })
    if (books.length || isVis(thing))
      return void this.step.drafts.push(...(books.length ? books : [visEntry(thing, this.name)]))
    const name = gearNamed(thingName(thing))
    if (!folded(name)) return
    const count = Math.min(
      999,
      this.tally(`gear ${folded(name)}`, thing.at('count').number ?? change.at('multiplicity').number ?? 1),
    )
    this.step.puts.push({
      list: 'equipment',
      key: folded(name),
      value: count > 0 ? { name, ...(count > 1 ? { count } : {}) } : null,
    })
    const about = [
      thing.text.length > 200 && thing.text,
      remarksOf(thing),
      thing.at('enchantment').words,
    ].filter(Boolean)
    if (about.length) this.step.notes.push(`${name}: ${about.join('; ')}`)
  }
}
