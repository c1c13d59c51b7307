/** Foundry's keys for Ranges, Durations and Targets, with the magnitudes that it counts for each. */

// prettier-ignore
export const PARAMETERS: Record<'range' | 'duration' | 'target', Record<string, [name: string, magnitudes: number]>> = {
  range: {
    personal: ['Personal', 0], touch: ['Touch', 1], eye: ['Eye', 1], voice: ['Voice', 2], road: ['Road', 2],
    sight: ['Sight', 3], arc: ['Arcane Connection', 4], symbol: ['Symbol', 4], presence: ['Presence', 2],
    communion: ['Communion', 4], prop: ['Prop', 1], cross: ['Crossroads', 2], ww: ['Water-way', 3], line: ['Line', 3],
    network: ['Road Network', 4], veil: ['Veil', 3], unlimited: ['Unlimited', 6], ground: ['Ground', 4],
  },
  duration: {
    moment: ['Momentary', 0], conc: ['Concentration', 1], diam: ['Diameter', 1], sun: ['Sun', 2], ring: ['Ring', 2],
    moon: ['Moon', 3], fire: ['Fire', 3], bargain: ['Bargain', 3], year: ['Year', 4], condition: ['Until', 4],
    'year+1': ['Year + 1', 4], held: ['Held', 1], while: ['While', 1], mm: ['Midday/Midnight', 2], not: ['Not', 2],
    symbol: ['Symbol', 4], hidden: ['Hidden', 4], aura: ['Aura', 4], recitation: ['Recitation', 1], office: ['Office', 1],
    devotion: ['Devotion', 2], sabbath: ['Sabbath', 2], holy40: ['40', 3], fast: ['Fast', 3], grace: ['Grace', 4],
    if: ['If', 0], focus: ['Focus', 1], geas: ['Geas', 2], 'hour+1': ['Hour + 1', 2], faerie: ['Faerie', 4],
    cursed: ['Cursed', 2], forsaken: ['Forsaken', 4], storm: ['Storm', 1], perf: ['Performance', 1], dream: ['Dream', 1],
    minutes: ['Minutes', 1], hours: ['Hours', 2], arcr: ['Arcane Ring', 3], days: ['Days', 3], sign: ['Sign', 4],
    event: ['Event', 0], rune: ['Rune', 3], '19year': ['19 Years', 5], season: ['Season', 2],
  },
  target: {
    ind: ['Individual', 0], circle: ['Circle', 0], part: ['Part', 1], group: ['Group', 2], room: ['Room', 2],
    struct: ['Structure', 3], bloodline: ['Bloodline', 3], bound: ['Boundary', 4], taste: ['Taste', 0],
    touch: ['Touch', 1], smell: ['Smell', 2], hearing: ['Hearing', 3], sight: ['Vision', 4], flavor: ['Flavor', 0],
    texture: ['Texture', 1], scent: ['Scent', 2], sound: ['Sound', 3], spectacle: ['Spectacle', 4], symbol: ['Symbol', 4],
    sin: ['Sin', 0], faith: ['Faith', 2], dominion: ['Dominion', 4], community: ['Community', 4], medium: ['Medium', 1],
    passion: ['Passion', 2], bw: ['Body-of-water', 3], dream: ['Dream', 0], carc: ['Arcane Circle', 1], road: ['Road', 2],
    network: ['Road Network', 4], unborn: ['Unborn Child', 0], inscription: ['Inscription', 0],
  },
}
