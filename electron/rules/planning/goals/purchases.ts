import { characterIn } from '#rules/engine/state'
import { score, scoreAt } from '#rules/game/characters/scores'
import type { Activity } from '#shared/activities'
import { isArt } from '#shared/arts'
import { Book } from '#shared/book'
import { COVENANT } from '#shared/covenant'
import type { Effect } from '#shared/effects'
import { isMastery } from '#shared/spell'
import { capitalised, counted } from '#shared/words'
import { studied } from './advice'
import { type PlanRequest, firstRoute, type Route } from './search'
import { supposing } from './preview'

interface Purchase {
  title: string
  effect: Effect
}

const BOUGHT = 'bought'
const SUBJECTS_TRIED = 3
const [TRACTATUS_QUALITY, BEST_QUALITY, PAWNS] = [11, 15, 10]
/** The core book's limits on what a covenant may have: the highest level, and the Quality that each level less adds to 11. */
const SUMMAE = { art: { highest: 20, step: 1 }, ability: { highest: 8, step: 3 } }

const withArticle = (word: string): string => `${/^[aeiou]/i.test(word) ? 'an' : 'a'} ${word}`

const book = (title: string, fields: object): Purchase => ({
  title,
  effect: { op: 'register', put: { list: 'books', key: BOUGHT, value: Book.parse({ title, ...fields }) } },
})

const summa = (subject: string, aim: number): Purchase => {
  const { highest, step } = SUMMAE[isArt(subject) ? 'art' : 'ability']
  const level = Math.min(aim, highest)
  const quality = Math.min(BEST_QUALITY, TRACTATUS_QUALITY + step * (highest - level))
  return book(`${withArticle(subject)} summa of level ${level} and quality ${quality}`, {
    subject,
    level,
    quality,
  })
}

const purchasesFor = ({ problem, heuristic, activities }: Route): Purchase[] => {
  const { availability, subjects, requirements, start, who } = problem
  const { rules, state } = availability.at(start.season).world
  const [endState] = heuristic.look(start).endStates
  const steps = (activities ?? []).flatMap((activity) => (activity ? { activity } : []))
  const forTasks = (subject: string): boolean =>
    requirements.tasks.some(({ arts }) => arts?.technique === subject || arts?.form === subject)
  const wanted = [...new Set([...studied(problem, steps).map(([subject]) => subject), ...subjects])].filter(
    (subject) =>
      !isMastery(subject) &&
      (forTasks(subject) ||
        (endState?.xp[subjects.indexOf(subject)] ?? 0) > (start.xp[subjects.indexOf(subject)] ?? 0)),
  )
  const books = wanted.slice(0, SUBJECTS_TRIED).flatMap((subject, rank) => {
    const now = score(rules, characterIn(state, who), subject)
    const aimed = scoreAt(rules, subject, endState?.xp[subjects.indexOf(subject)] ?? 0)
    // A total can be made up in any of its Arts, so a summa may be worth having beyond what is aimed at today.
    const aim = forTasks(subject) ? Math.max(aimed, activities ? now + 5 : SUMMAE.art.highest) : aimed
    const tractatus = book(`${withArticle(subject)} tractatus of quality ${TRACTATUS_QUALITY}`, {
      kind: 'tractatus',
      subject,
      quality: TRACTATUS_QUALITY,
    })
    return rank ? [summa(subject, aim)] : [tractatus, summa(subject, aim)]
  })
  const texts = requirements.tasks.flatMap(({ spell, title }, place) =>
    spell && !start.progress[place]
      ? book(`a Lab Text of ${title}`.slice(0, 200), {
          kind: 'labText',
          subject: `${spell.technique} ${spell.form}`,
          level: spell.level,
          spell,
        })
      : [],
  )
  const [first] = wanted
  const vis = [...heuristic.lacks(), ...(first && isArt(first) ? [{ art: first, pawns: PAWNS }] : [])]
    .slice(0, 1)
    .map(({ art, pawns }): Purchase => ({
      title: `a purchase of ${counted(pawns, 'pawn')} of ${art}`,
      effect: { op: 'vis', store: COVENANT, art, by: pawns },
    }))
  return [...texts.slice(0, 2), ...books, ...vis]
}

const usesPurchase = (activity: Activity | undefined, { effect }: Purchase): boolean =>
  !!activity &&
  (effect.op === 'vis'
    ? 'store' in activity && activity.store === COVENANT
    : ('book' in activity && activity.book === BOUGHT) || ('text' in activity && activity.text === BOUGHT))

/** Makes a first plan with each thing that might be bought, and names the one that saves most. */
export function* bestPurchase(request: PlanRequest, route: Route): Generator<void, string | undefined> {
  const { outlook } = request
  const seasons = route.activities?.length
  let best: { title: string; seasons: number } | undefined
  for (const purchase of purchasesFor(route)) {
    const within = (best?.seasons ?? seasons ?? route.problem.availability.horizon + 1) - 1
    if (within < 1) break
    const world = supposing(outlook.world, [purchase.effect])
    const { activities } = yield* firstRoute({ ...request, outlook: { ...outlook, world }, within })
    if (activities?.some((one) => usesPurchase(one, purchase)))
      best = { title: purchase.title, seasons: activities.length }
  }
  if (!best) return undefined
  return seasons
    ? `${capitalised(best.title)} saves ${counted(seasons - best.seasons, 'season')}.`
    : `With ${best.title}, it takes ${counted(best.seasons, 'season')}.`
}
