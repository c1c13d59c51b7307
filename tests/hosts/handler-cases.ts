import { join } from 'node:path'
import { FORMS, TECHNIQUES } from '#shared/arts'

const book = { title: 'Flamma Perennis', subject: 'Ignem', level: 16, quality: 12 }
const tale = { kind: 'tale', title: 'The mill', story: 'It *burned*.' }
const magus = { house: 'Tytalus', years: 5, seed: 'one' }
const folk = { groups: [{ trade: 'cook', count: 2 }], seed: 'one' }
const build = { template: 'grog', name: 'Wat' }
const item = { name: 'Old Coin', bonuses: [] }
const sources = [{ name: 'books.csv', text: 'Title,Art,Quality\nAsh,Ignem,9' }]
const rule = { on: ['nova-semitae.die-minimums'] }
const passing = { years: 1, seed: 'one' }

/** Makes the saga that each case starts from: a small sample, and some people and things to name. */
export const prepare = async (call, folder) => {
  const fourth = (await call('saga.create', { path: join(folder, '4.saga'), name: '4', edition: 4 })).path
  await call('people.add', { profile: { name: 'Stanis' }, sheet: { facts: { kind: 'magus' }, age: 50 } })
  const { path, current: now } = await call('saga.sample', {
    path: join(folder, 'Sample.saga'),
    characters: 10,
    years: 2,
  })
  const add = async (name, sheet) =>
    (await call('people.add', { profile: { name, player: 'Anna' }, sheet })).id
  const scores = [...TECHNIQUES, ...FORMS, 'Latin', 'Artes Liberales', 'Magic Theory', 'Teaching']
  const who = await add('Aurelia', {
    age: 30,
    facts: { kind: 'magus', house: 'Tytalus' },
    scores: scores.map((name) => ({ name, score: 6 })),
  })
  const gift = { name: 'The Gift', kind: 'virtue', size: 'free' }
  const child = await add('Edith', { age: 7, facts: { kind: 'child' }, traits: [gift] })
  const entry = (await call('journal.record', { event: { kind: 'book', book } })).id
  const story = (await call('story.tell', { tale })).id
  await call('catalogue.save', { kind: 'shapes', item })
  await call('seasons.fill', { season: now + 1, activity: { kind: 'practice', who, subject: 'Brawl' } })
  await call('saga.close')
  return { call, folder, path, fourth, now, year: now >> 2, who, child, entry, story, bookId: `b${entry}` }
}

const orders = async ({ call, year }) => ({
  received: await call('orders.read', {
    sources: [{ name: 'chat', text: `Aurelia, Winter ${year}: practice Latin` }],
  }),
})
const person = ({ who }) => ({ id: who })
const whose = ({ who }) => ({ who })
const ofYear = ({ year }) => ({ year })
const lastYear = ({ year }) => ({ year: year - 1 })
const filling = ({ who, now }) => ({ season: now, activity: { kind: 'practice', who, subject: 'Swim' } })
const yearEnd = ({ year }) => ({ draft: { year, seed: 'one' } })
const mending = ({ entry }) => ({ change: { method: 'journal.remove', args: { id: entry } } })
const away = ({ who, now }) => ({ who, from: now - 4 })
const deed = ({ who }) => ({ event: { kind: 'confidencePoints', who, points: 1 } })
const casting = ({ who }) => ({
  roll: 'casting',
  values: { who, technique: 'Creo', form: 'Ignem', level: 5 },
  seed: '1',
})
const pupil = ({ who, child }) => ({ draft: { master: who, pupil: child, step: 'curriculum' } })
const ambition = ({ who }) => ({ who, goals: [{ kind: 'score', subject: 'Swim', score: 1 }] })
const adopting = (saga) => ({ courses: [{ ambition: ambition(saga), steps: [filling(saga)] }] })

/** For a case that needs something done first. Its arguments are given what that step answered. */
const after = (method, given, args) => async (saga) => {
  const answer = await saga.call(method, typeof given === 'function' ? given(saga) : given)
  return typeof args === 'function' ? args(saga, answer) : args
}
const brawl = ({ who, child }) => ({ title: 'A brawl', people: [who, child] })
const fighting = (args) => after('fights.start', brawl, args)
const initiative = { step: { kind: 'initiative' } }
const apprenticed = (args) =>
  after('apprentices.begin', pupil, async (saga) => {
    await saga.call('yearEnd.commit', yearEnd(saga))
    return args(saga)
  })
const offStage = after('npc.add', { name: 'Malachius', magus }, async (saga, { id }) => {
  await saga.call('yearEnd.commit', yearEnd(saga))
  return { id, seed: 'one' }
})
const lateSource = ({ now }) => ({
  event: { kind: 'visSource', source: { name: 'Well', art: 'Vim', pawns: 1 } },
  at: now - 4,
})
const owing = after('journal.record', lateSource, ({ year }) => yearEnd({ year: year - 1 }))
const weirdGrogs = (name) =>
  after(
    'saga.create',
    ({ folder }) => ({ path: join(folder, name), name, edition: 3, rules: ['amurgsval'] }),
    {
      grogs: [{ seed: 'one', trade: 'cook' }],
    },
  )

/**
 * One line for each handler, in alphabetical order: arguments that it accepts, or a function that makes them
 * from what `prepare` gives. No case sees what another has changed.
 */
export const CASES = {
  'turns.players': {},
  'turns.write': { player: 'Anna' },
  'orders.read': { sources },
  'orders.preview': orders,
  'orders.commit': orders,
  'amurgsval.addGrogs': weirdGrogs('Added.saga'),
  'amurgsval.grogs': weirdGrogs('Seen.saga'),
  'apprentices.begin': pupil,
  'apprentices.fail': apprenticed(({ child }) => ({ failure: { kind: 'apprenticeFails', who: child } })),
  'apprentices.gauntlet': apprenticed(({ child }) => ({ gauntlet: { kind: 'gauntlet', who: child } })),
  'apprentices.keep': pupil,
  'apprentices.list': {},
  'apprentices.offStage': apprenticed(({ child }) => ({ who: child, yearsPass: false })),
  'apprentices.open': {},
  'apprentices.options': (saga) => ({ ...pupil(saga), season: saga.now + 4 }),
  'apprentices.preview': pupil,
  'apprentices.progress': apprenticed(({ child }) => ({ who: child })),
  'backups.folder': {},
  'backups.list': {},
  'backups.make': {},
  'backups.restore': after('backups.list', {}, ({ folder }, [{ backups }]) => ({
    backup: backups[0].path,
    to: join(folder, 'Restored.saga'),
  })),
  'backups.setFolder': { path: null },
  'body.compare': ({ who, child }) => ({ left: { id: who }, right: { id: child } }),
  'body.papers': person,
  'body.preview': deed,
  'body.record': deed,
  'body.setPapers': ({ who }) => ({ id: who, secrets: 'She fears bells.' }),
  'body.worksheet': person,
  'builder.finish': { build },
  'builder.keep': { build },
  'builder.open': {},
  'builder.preview': { build },
  'catalogue.books': {},
  'catalogue.choose': { on: ['mysteries'] },
  'catalogue.list': {},
  'catalogue.printed': { kind: 'boons' },
  'catalogue.remove': { kind: 'shapes', name: item.name },
  'catalogue.save': { kind: 'shapes', item: { ...item, name: 'New Coin' } },
  'covenant.accounts': {},
  'covenant.languages': {},
  'covenant.records': {},
  'covenant.service': {},
  'covenant.summary': {},
  'covenant.view': {},
  'dice.roll': { kind: 'stress' },
  'editions.convert': ({ fourth }) => ({ path: fourth }),
  'editions.copy': {
    profile: { name: 'Stanis' },
    sheet: {},
    belongings: { equipment: [], scars: [], wounds: [], vis: [], devices: [] },
  },
  'editions.topics': {},
  'editions.twilightPoints': { score: 1, extra: 2 },
  'enchanting.devices': {},
  'enchanting.of': whose,
  'export.briefing': away,
  'export.handout': { what: 'library' },
  'export.packs': { player: 'Anna' },
  'export.pages': {},
  'export.preview': { what: 'library', format: 'csv' },
  'export.plan': ofYear,
  'export.rules': {},
  'export.rulesHandout': {},
  'export.saga': {},
  'export.sheets': {},
  'export.site': {},
  'export.yearReport': lastYear,
  'fights.change': fighting({ title: 'A scuffle' }),
  'fights.discard': fighting({}),
  'fights.end': fighting({}),
  'fights.join': fighting({ side: 'foes', foes: [{ name: 'Wolf', attack: 9, defence: 7, damage: 1 }] }),
  'fights.outcome': fighting({}),
  'fights.preview': fighting(initiative),
  'fights.read': { text: 'Wolf\nCombat:\nTeeth: Init +2, Attack +11, Defense +9, Damage +0\nSoak: +4' },
  'fights.reopen': fighting(({ call }) => call('fights.end').then(({ id }) => ({ id }))),
  'fights.start': brawl,
  'fights.step': fighting(initiative),
  'fights.takeBack': fighting({ place: 1 }),
  'fights.view': fighting({}),
  'files.browse': {},
  'files.recent': {},
  'folk.add': folk,
  'folk.birth': ({ who }) => ({ parents: [who] }),
  'folk.preview': folk,
  'folk.retire': ({ who }) => ({ people: [who] }),
  'folk.usualRoutines': ({ child }) => ({ people: [child] }),
  'import.commit': { sources },
  'import.waiting': {},
  'import.discard': { key: 'books 1' },
  'import.needs': { file: sources[0] },
  'import.preview': { sources },
  'import.review': { sources },
  'journal.amendBook': ({ bookId }) => ({ id: bookId, book: { ...book, quality: 9 } }),
  'journal.amendSheet': ({ child }) => ({ id: child, sheet: { age: 8 } }),
  'journal.change': ({ entry, now }) => ({ id: entry, season: now - 1 }),
  'journal.entry': ({ entry }) => ({ id: entry }),
  'journal.list': {},
  'journal.openingSheet': person,
  'journal.record': { event: { kind: 'book', book } },
  'journal.remove': ({ entry }) => ({ id: entry }),
  'journal.warnings': { event: { kind: 'book', book } },
  'lab.bench': whose,
  'lab.guidelines': { technique: 'Creo', form: 'Ignem' },
  'lab.inventors': { spell: { name: 'Cold Lamp', technique: 'Creo', form: 'Ignem', level: 10 } },
  'lab.design': { spell: { technique: 'Creo', form: 'Ignem' } },
  'lab.list': {},
  'lab.models': {},
  'lab.preview': { lab: { name: 'The tower' } },
  'lab.spellIn': ({ bookId }) => ({ book: bookId }),
  'library.book': ({ bookId }) => ({ id: bookId }),
  'library.catalogue': {},
  'library.cover': {},
  'library.list': {},
  'library.reader': whose,
  'mend.briefing': away,
  'mend.check': {},
  'mend.commit': mending,
  'mend.lag': whose,
  'mend.preview': mending,
  'npc.add': { name: 'Malachius', magus },
  'npc.behind': offStage,
  'npc.catchUp': offStage,
  'npc.preview': { name: 'Malachius', magus },
  'overview.inUse': {},
  'overview.needs': {},
  'overview.owed': {},
  'packs.auras': {},
  'packs.errands': whose,
  'packs.flavouredVis': {},
  'packs.flavours': {},
  'packs.pointsOut': {},
  'people.add': { profile: { name: 'Hamo' } },
  'people.change': ({ who }) => ({ id: who, profile: { name: 'Aurea' } }),
  'people.draft': person,
  'people.growth': person,
  'people.list': {},
  'people.merge': ({ child, who }) => ({ id: child, into: who, inClashes: who }),
  'people.ties': ({ child, who }) => ({ id: child, into: who }),
  'people.remove': ({ child }) => ({ id: child }),
  'people.sheet': person,
  'rolls.list': {},
  'rolls.preview': casting,
  'rolls.record': casting,
  'rolls.roller': whose,
  'rolls.twilightsDue': {},
  'rules.adopt': after('rules.switch', rule, ({ call }) => call('export.rules')),
  'rules.affects': rule,
  'rules.choices': {},
  'rules.examples': { pack: 'nova-semitae' },
  'rules.kinds': {},
  'rules.list': {},
  'rules.options': { from: 'borrowers' },
  'rules.switch': rule,
  'rules.traits': {},
  'mysteries.scripts': whose,
  'shelf.add': { file: { name: 'ours.md', text: '# Ours\n\n## Exposure\n\nIt gives 3 xp.' } },
  'shelf.explain': { words: 'Pilum of Fire' },
  'shelf.list': {},
  'shelf.lookup': { words: 'exposure' },
  'shelf.remove': async ({ call }) => call('shelf.add', { file: { name: 'gone.md', text: 'Soon.' } }),
  'rules.unknownTraits': { names: ['Tough', 'Tuff'] },
  'saga.close': {},
  'saga.create': ({ folder }) => ({ path: join(folder, 'New.saga'), name: 'New' }),
  'saga.notices': {},
  'saga.open': ({ fourth }) => ({ path: fourth }),
  'saga.redo': after('saga.undo', {}, {}),
  'saga.rename': { name: 'Fons Niger' },
  'saga.sample': { characters: 3, years: 1 },
  'saga.samples': {},
  'saga.status': {},
  'saga.undo': {},
  'search.find': { text: 'aur' },
  'seasons.clear': ({ who, now }) => ({ who, season: now + 1 }),
  'seasons.close': {},
  'seasons.copyYear': ofYear,
  'seasons.fill': filling,
  'seasons.free': ({ who, now }) => ({ who, after: now, count: 2 }),
  'seasons.grid': ofYear,
  'seasons.kinds': ({ now }) => ({ season: now }),
  'seasons.offers': ({ who, now }) => ({ who, season: now, text: 'read' }),
  'seasons.preview': filling,
  'seasons.setRoutine': ({ who }) => ({ people: [who], routine: null }),
  'secrets.ask': { player: 'Anna', method: 'journal.list' },
  'secrets.decide': { text: 'Crowe did it.', secrets: ['c1'], open: true },
  'secrets.list': {},
  'secrets.mark': ({ who }) => ({ what: 'person', id: who, knownTo: '' }),
  'secrets.marks': {},
  'secrets.passages': {},
  'secrets.renamePlayer': { player: 'Anna', name: 'ANNA' },
  'secrets.sheets': { player: 'Anna' },
  'story.prospects': { tale },
  'story.retract': ({ story }) => ({ id: story }),
  'story.tell': { tale },
  'timeline.calendar': {},
  'timeline.chronicle': {},
  'timeline.lanes': ({ year }) => ({ from: year - 2, years: 3 }),
  'timeline.mentions': {},
  'timeline.setCalendar': { calendar: { latin: true } },
  'timeline.threads': {},
  'tonight.discard': after('tonight.set', { title: 'The mill' }, {}),
  'tonight.dropNote': after('tonight.set', { title: 'The mill' }, { place: 0 }),
  'tonight.note': after('tonight.set', { title: 'The mill' }, { note: 'It burns.' }),
  'tonight.set': ({ who }) => ({ title: 'The mill', party: [who] }),
  'tonight.view': after('tonight.set', ({ who }) => ({ title: 'The mill', party: [who] }), {}),
  'vis.charter': {},
  'vis.view': {},
  'vis.years': {},
  'owed.list': {},
  'goals.adopt': adopting,
  'goals.check': { goal: { kind: 'apprentice' } },
  'goals.drop': after('goals.adopt', adopting, async ({ call }) => ({
    key: (await call('goals.list'))[0].key,
  })),
  'goals.list': after('goals.adopt', adopting, {}),
  'goals.read': { text: 'Creo 15' },
  'goals.work': (saga) => ({ ambitions: [ambition(saga)] }),
  'planSets.compare': after('planSets.keep', { name: 'Quiet' }, ({ now }, { key }) => ({
    first: null,
    second: key,
    season: now + 4,
  })),
  'planSets.keep': (saga) => ({ name: 'Swimming', ...adopting(saga) }),
  'planSets.list': after('planSets.keep', { name: 'Quiet' }, {}),
  'planSets.remove': after('planSets.keep', { name: 'Quiet' }, (_, kept) => kept),
  'planSets.use': after(
    'planSets.keep',
    (saga) => ({ name: 'Swimming', ...adopting(saga) }),
    (_, kept) => kept,
  ),
  'owed.preview': owing,
  'owed.settle': owing,
  'owed.waive': after('journal.record', lateSource, lastYear),
  'yearEnd.commit': yearEnd,
  'yearEnd.draft': {},
  'yearEnd.keep': yearEnd,
  'yearEnd.preview': yearEnd,
  'yearEnd.report': lastYear,
  'yearEnd.review': yearEnd,
  'years.pass': passing,
  'years.work': passing,
}
