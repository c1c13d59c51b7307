import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { trainingUnder } from '#rules/game/apprentices/training'
import { usualPenetration } from '#rules/game/casting/usual-penetration'
import { bondOf } from '#rules/game/characters/familiar'
import { xpFor } from '#rules/game/characters/scores'
import { describeSpell, knownSpell } from '#rules/game/characters/spells'
import { devicesIn } from '#rules/game/enchanting/devices'
import { recipeIn } from '#rules/game/enchanting/work'
import { spellIn } from '#rules/game/laboratory/invent'
import { labTotal, MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import type { Working } from '#rules/game/magic/arts'
import { Activity } from '#shared/activities'
import { ARTS, formatArts } from '#shared/arts'
import type { Book } from '#shared/book'
import type { Project } from '#shared/character'
import { COVENANT } from '#shared/covenant'
import type { Device } from '#shared/enchantments'
import type { Goal, GoalOf } from '#shared/goals'
import { masteryOf, type Spell } from '#shared/spell'
import { folded } from '#shared/words'
import { MEAN } from './preview'

/** Goals are taken apart into scores to reach, and tasks: totals to reach and work to do. */

export interface Task {
  title: string
  /** The Arts that it goes by, if any, and the Abilities. */
  arts?: Working
  abilities: string[]
  inLab: boolean
  isMet(world: World, who: Character): boolean
  /** The figure that is to reach a mark. A task has either this or `ways`. */
  total?: { label: string; of(world: World, who: Character): number }
  /** The seasons that do the work, without assistants. */
  ways?: Activity[]
  /** Whether unfinished work is this. */
  isBegunIn?(resume: Activity): boolean
  /** The spell that it teaches. Several may be learned in one season. */
  spell?: Spell
  /** Higher Arts may make it impossible, since its vis goes by the Lab Total. */
  canOvershoot?: boolean
  /** What must be done first. */
  after?: Task
}

export interface Requirements {
  /** The experience that each subject must reach. */
  minimums: Map<string, number>
  tasks: Task[]
}

/** Whose goal it is, and what can be had for it. */
export interface Resources {
  world: World
  who: Character
  books: ReadonlyMap<string, Book>
  teachers: readonly Character[]
}

const named = (a: { name: string }, b: { name: string }): boolean => folded(a.name) === folded(b.name)
const isSpell = (one: Spell | undefined, spell: Spell): boolean =>
  one !== undefined && named(one, spell) && one.level === spell.level

const fromEitherStore = (who: Character, work: object): Activity[] =>
  [who.id, COVENANT].map((store) => Activity.parse({ ...work, who: who.id, store }))

const spellTask = ({ who, books, teachers }: Resources, spell: Spell, given?: number): Task => {
  const similar = given ?? knownSpell(who, spell.name)?.level
  const invent = { kind: 'invent' as const, who: who.id, assistants: [], ...(similar && { similar }) }
  const focus = spell.focus && { focus: true }
  return {
    title: describeSpell(spell),
    arts: spell,
    abilities: [MAGIC_THEORY],
    inLab: true,
    spell,
    isMet: (_, { spells }) =>
      [...spells.values()].some((one) => named(one, spell) && one.level >= spell.level),
    isBegunIn: (resume) => resume.kind === 'invent' && !resume.also?.length && isSpell(resume.spell, spell),
    ways: [
      ...[...books].flatMap(([text, book]) => {
        const taught = spellIn(book)
        return taught && isSpell(taught, spell) ? { ...invent, spell: { ...taught, ...focus }, text } : []
      }),
      { ...invent, spell },
      ...teachers
        .filter((teacher) => isSpell(knownSpell(teacher, spell.name), spell))
        .map(({ id }): Activity => ({
          kind: 'teachSpells',
          who: id,
          pupils: [who.id],
          spells: [spell.name],
        })),
    ],
  }
}

const enchantmentTasks = ({ world, who, books }: Resources, goal: GoalOf<'enchantment'>): Task[] => {
  const { name, device, parts, power, bonuses } = goal
  const itemsOf = ({ state }: World): Device[] =>
    devicesIn(state).flatMap(([, one]) => (named(one, goal) && one.holder === who.id ? one : []))
  const kind = ({ lesser: 'lesser', invested: 'instil', charged: 'charge' } as const)[device]
  const texts = [...books].flatMap(([text, book]) => {
    const recipe = recipeIn(world.state, text, book)
    return recipe && isSpell(recipe.power.spell, power.spell) ? text : []
  })
  const opening: Task = {
    title: `Opening ${name}`,
    abilities: [MAGIC_THEORY],
    inLab: false,
    isMet: (now) => itemsOf(now).length > 0,
    ways: fromEitherStore(who, { kind: 'openItem', name, parts }),
  }
  const enchanting: Task = {
    title: `${power.spell.name} in ${name}`,
    arts: power.spell,
    abilities: [MAGIC_THEORY],
    inLab: true,
    isMet: (now) => itemsOf(now).some(({ powers }) => powers.some(({ spell }) => named(spell, power.spell))),
    isBegunIn: (resume) => resume.kind === 'instil' && isSpell(resume.power.spell, power.spell),
    ways: [...texts, undefined].flatMap((text) =>
      fromEitherStore(who, { kind, name, item: name, parts, power, bonuses, text }).slice(
        kind === 'charge' ? 1 : 0,
      ),
    ),
  }
  return device === 'invested' ? [opening, { ...enchanting, after: opening }] : [enchanting]
}

const totalTask = (label: string, mark: number, of: (world: World, who: Character) => number): Task => ({
  title: `${label} of ${mark}`,
  abilities: [],
  inLab: false,
  total: { label, of },
  isMet: (world, who) => of(world, who) >= mark,
})

const tasksOf = (resources: Resources, goal: Goal): Task[] => {
  const { who } = resources
  const inLab = { abilities: [MAGIC_THEORY], inLab: true }
  switch (goal.kind) {
    case 'spell':
      return [spellTask(resources, goal.spell, goal.similar)]
    case 'enchantment':
      return enchantmentTasks(resources, goal)
    case 'labTotal': {
      const { technique, form, requisites, focus } = goal
      const arts = { technique, form, requisites, focus }
      const of = (world: World, one: Character): number => labTotal(world, one, arts).value
      return [{ ...totalTask(`${formatArts(goal)} Lab Total`, goal.total, of), arts, ...inLab }]
    }
    case 'penetration': {
      const { spell } = goal
      const of = (world: World, one: Character): number =>
        usualPenetration(world, one, spell, Math.floor(MEAN.simple)).value
      const abilities = ['Penetration', ...(knownSpell(who, spell.name) ? [masteryOf(spell.name)] : [])]
      return [
        spellTask(resources, spell),
        { ...totalTask('Penetration total', goal.total, of), arts: spell, abilities },
      ]
    }
    case 'longevity':
      return [
        {
          title: titleOf(goal),
          arts: { technique: 'Creo', form: 'Corpus', focus: goal.focus },
          ...inLab,
          isMet: (_, { facts }) => (facts.longevity ?? 0) >= goal.bonus,
          ways: fromEitherStore(who, { kind: 'longevity', extra: goal.extra, focus: goal.focus }),
        },
      ]
    case 'familiar':
      return [
        {
          title: titleOf(goal),
          arts: goal.familiar,
          canOvershoot: true,
          ...inLab,
          isMet: ({ state }, one) => bondOf(state, one) !== undefined,
          ways: fromEitherStore(who, { kind: 'bindFamiliar', familiar: goal.familiar }),
        },
      ]
    case 'score':
    case 'apprentice':
      return []
  }
}

export const titleOf = (goal: Goal): string => {
  switch (goal.kind) {
    case 'score':
      return `${goal.subject} ${goal.score}`
    case 'spell':
      return describeSpell(goal.spell)
    case 'labTotal':
      return `${formatArts(goal)} Lab Total of ${goal.total}`
    case 'enchantment':
      return `${goal.name}, with ${describeSpell(goal.power.spell)}`
    case 'longevity':
      return `Longevity Ritual of ${goal.bonus}`
    case 'familiar':
      return goal.familiar.name ? `${goal.familiar.name} as a familiar` : 'A familiar'
    case 'apprentice':
      return 'Fit to take an apprentice'
    case 'penetration':
      return `Penetration of ${goal.total} with ${goal.spell.name}`
  }
}

export const requirementsOf = (resources: Resources, goals: readonly Goal[]): Requirements => {
  const { world, who } = resources
  const { rules } = world
  const scores = goals.flatMap((goal): { subject: string; score: number }[] =>
    goal.kind === 'apprentice'
      ? ARTS.map((subject) => ({ subject, score: trainingUnder(rules).leastArt }))
      : goal.kind === 'score'
        ? [goal]
        : [],
  )
  const minimums = new Map<string, number>()
  for (const { subject: asked, score } of scores) {
    const subject = rules.procedures.abilityFor(asked, who)
    minimums.set(subject, Math.max(minimums.get(subject) ?? 0, xpFor(rules, subject, score)))
  }
  const tasks = goals.flatMap((goal) => tasksOf(resources, goal))
  return {
    minimums,
    tasks: tasks.filter((task, at) => tasks.findIndex((one) => one.title === task.title) === at),
  }
}

export const isReached = (world: World, id: string, { minimums, tasks }: Requirements): boolean => {
  const who = characterIn(world.state, id)
  return (
    [...minimums].every(([subject, xp]) => (who.xp.get(subject) ?? 0) >= xp) &&
    tasks.every((task) => task.isMet(world, who))
  )
}

/** The task's unfinished work, with its key. */
export const projectOf = (task: Task, who: Character): [string, Project] | undefined =>
  [...who.projects].find(([, { resume }]) => task.isBegunIn?.(resume as Activity))

/** Seasons that teach all these spells at once: from their Lab Texts, unaided, or by one teacher. */
export const together = (tasks: readonly Task[]): Activity[] => {
  const [first, ...rest] = tasks.map(({ ways = [] }) => ways)
  if (!first || !rest.length) return []
  return first.flatMap((way): Activity[] => {
    if (way.kind === 'teachSpells') {
      const lessons = rest.map((ways) => ways.find((one) => one.kind === way.kind && one.who === way.who))
      const spells = lessons.flatMap((one) => (one?.kind === 'teachSpells' ? one.spells : []))
      return spells.length === rest.length ? [{ ...way, spells: [...way.spells, ...spells] }] : []
    }
    if (way.kind !== 'invent') return []
    const also = rest.flatMap(([one]) =>
      one?.kind === 'invent' && one.spell.technique + one.spell.form === way.spell.technique + way.spell.form
        ? { spell: one.spell, text: one.text, similar: one.similar }
        : [],
    )
    return also.length === rest.length ? [{ ...way, also }] : []
  })
}
