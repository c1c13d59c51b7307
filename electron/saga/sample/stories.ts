import { newborn, NEWCOMERS } from './covenfolk'
import { summa, tractatus } from './library'
import { adventure, arrival, deed, event, type Scene, story } from './script'

/** Three threads: the bell under the tarn, the abbey's claim to the valley, and the child in the boat. */
// prettier-ignore
export const STORIES: Scene[] = [
  story('Spring 1220', 'The covenant on the tarn',
    'Sixty years ago a landslip dammed the valley, and the village of Santa Lucia went under in a night. Its church bell has been heard ever since. Five magi swore their charter on the shore, with a ferryman for witness.',
    'Old Bernat gave them one piece of advice: count the strokes. *One is for weather, two for a stranger, three for a grave.*'),
  adventure('Summer 1220', 'Down to Santa Lucia', 7, { Isaut: ['Swim', 'Faerie Lore'], Maurina: ['Pyrenees Lore', 'Magic Lore'], Arnaut: ['Swim', 'Awareness'] }),
  story('Summer 1220', 'A bell with no tongue',
    'Isaut walked down the drowned street and found the doors shut, the tables laid, and no bones anywhere. The bell hangs green in its tower, crusted with vis. It has no clapper. While she was looking up into it, it rang twice.'),

  arrival('Spring 1221', NEWCOMERS.aude),
  story('Spring 1221', 'The child in the boat',
    'The stranger was nine months in coming. On Lady Day Bernat’s boat was seen in the middle of the tarn with a girl in it, dry, and dressed as their grandmothers used to dress. The dogs will not go near her. Bernat looked at her for a long time, said that her name was Aude, and would not say how he knew.'),
  deed('Summer 1221', { kind: 'teach', who: '@Father Benezet', subject: 'Latin', pupils: ['@Aude'], parma: true }),
  deed('Autumn 1221', { kind: 'teach', who: '@Father Benezet', subject: 'Latin', pupils: ['@Aude'], parma: true }),

  deed('Summer 1222', { kind: 'teach', who: '@Father Benezet', subject: 'Artes Liberales', pupils: ['@Aude'], parma: true }),
  adventure('Autumn 1222', 'The abbot’s charter', 6, { Odalric: ['Civil and Canon Law', 'Intrigue'], 'Azalais de Montgrenier': ['Intrigue', 'Charm'], 'Father Benezet': ['Church Lore', 'Guile'] }),
  story('Autumn 1222', 'Sixty years of tithes',
    'Abbot Isarn of Sant Volusian produced a charter for the parish of Santa Lucia, and asked for its tithes, with arrears. Odalric replied that the parish was under nine fathoms of water and the abbot was welcome to collect. Azalais got the suit put off for five years.',
    'Odalric noticed that the charter is dated the day *after* the flood.'),

  arrival('Summer 1223', newborn('Joana', 'Daughter of Estela and Arnaut.')),
  deed('Spring 1223', { kind: 'write', who: '@Odalric', book: 'summa', title: 'What the Stones Witnessed', subject: 'Terram', level: 5 }),
  adventure('Autumn 1223', 'The white izard', 8, { Maurina: ['Heartbeast', 'Survival', 'Athletics'], Sicarda: ['Hunt', 'Stealth'], Ferran: ['Finesse', 'Awareness'] }),
  story('Autumn 1223', 'The Count’s hunt',
    'The Count of Foix swore to have the white izard’s head. For three days Maurina ran before his hounds in its place, rolled in chalk, and came home with an arrow through her ear. In thanks the beast led her to the scar of the old landslip, and scraped away the moss. There are pick marks in the rock.'),
  event('Autumn 1223', { kind: 'visSource', source: { name: 'Moss from the landslip', art: 'Herbam', pawns: 2 } }),

  deed('Spring 1224', { kind: 'other', who: '@Ferran', title: 'Undergo a Longevity Ritual', shares: [{ subject: 'Magic Theory', points: 2 }] }),
  deed('Spring 1224', { kind: 'other', who: '@Esclarmonda', title: 'Devise Ferran’s Longevity Ritual', shares: [{ subject: 'Magic Theory', points: 2 }] }),
  event('Spring 1224', { kind: 'vis', art: 'Corpus', pawns: -7, reason: 'Ferran’s Longevity Ritual' }),
  event('Summer 1224', { kind: 'sheet', who: '@Ferran', set: { longevity: 9 }, reason: 'A Longevity Ritual, by Esclarmonda' }),
  story('Autumn 1224', 'Three strokes',
    'Aude laid one place too few at supper, and the next night the bell rang three times. Bernat put on his good shirt and sent for Father Benezet. He confessed that he had once had a sister, eight years old, who went back into the church for a kitten. Then he asked to be rowed out, and died before they reached the tower.'),
  event('Autumn 1224', { kind: 'death', who: '@Old Bernat', cause: 'in his boat, when the bell rang three times' }),

  event('Spring 1225', { kind: 'rule', rule: 'nova-semitae.language-exposure', on: true, settings: { language: 'Occitan' } }),
  arrival('Summer 1225', NEWCOMERS.sancha),
  story('Summer 1225', 'The founder from Burgos',
    'A widow walked in from Castile because, she said, she could hear from there that the bell was flat. Shown Isaut’s rubbing of the inscription, she knew her own great-grandfather’s mark. It reads *I call them home*. A bell like that, she says, goes on calling until it is let finish, and it cannot finish without its tongue.'),
  event('Autumn 1225', { kind: 'book', book: tractatus('On Sympathy in Bronze', 'Brokk of Verditius', 'Terram', 12) }),
  event('Autumn 1225', { kind: 'vis', art: 'Aquam', pawns: -2, reason: 'the price of On Sympathy in Bronze' }),

  adventure('Autumn 1226', 'The Pass of the Bear', 10, { Ferran: ['Ignem', 'Leadership'], Guiraut: ['Leadership', 'Single Weapon'], Arnaut: ['Single Weapon', 'Brawl'], Sicarda: ['Bows', 'Pyrenees Lore'] }),
  story('Autumn 1226', 'The king’s crusade',
    'Forty people fled up the valley with French horsemen behind them. The Code forbids meddling, so Ferran only happened to be burning brushwood in the pass. One rider came through the fire, and Arnaut stood in his way.',
    'The bell had rung three times that morning. Arnaut had counted, like everyone else, and had asked for the rearguard.'),
  event('Autumn 1226', { kind: 'death', who: '@Arnaut', cause: 'holding the Pass of the Bear' }),
  event('Autumn 1226', { kind: 'warp', who: '@Ferran', points: 1, reason: 'A botch in the pass' }),
  arrival('Winter 1226', NEWCOMERS.vidal),
  arrival('Winter 1226', NEWCOMERS.rixenda),

  arrival('Spring 1227', NEWCOMERS.thibaut),
  story('Spring 1227', 'The rider',
    'A Frenchman with burnt hands was found at the gate, bringing back Arnaut’s shield. Guiraut was for hanging him. Estela, whose right it was, looked him over and said that the covenant was short of a shield grog, and that he could carry it until she told him to stop.'),
  story('Autumn 1227', 'The suit is heard',
    'The five years ran out. Abbot Isarn had learned that the covenant’s new weaver eats no meat and swears no oaths, and he offered a bargain: the valley, or the heretic. Azalais had a fainting fit of great length, and the court rose for the winter.'),

  adventure('Summer 1228', 'The Tribunal', 7, { Odalric: ['Code of Hermes', 'Intrigue'], Ferran: ['Code of Hermes', 'Order of Hermes Lore'], Thibaut: ['Awareness', 'Occitan'] }),
  story('Summer 1228', 'Brushwood',
    'Ferran was charged with bringing ruin on his sodales. Odalric, called as a witness, told the exact truth, and then paid half the fine from his own purse. Ferran did not speak to him until Christmas, and then brought him a chair that he had made, with a rest for the bad leg.'),
  event('Summer 1228', { kind: 'vis', art: 'Vim', pawns: -6, reason: 'the Tribunal’s fine' }),
  event('Summer 1228', { kind: 'vis', store: '@Odalric', art: 'Mentem', pawns: -4, reason: 'his share of Ferran’s fine' }),
  event('Summer 1228', { kind: 'book', book: summa('The Long Stair', 'Sabeline of Criamon', 'Vim', 20, 9) }),
  event('Summer 1228', { kind: 'book', book: tractatus('Storms I Have Known', 'Anselm of Flambeau', 'Auram', 12) }),

  arrival('Spring 1229', newborn('Bernadet', 'Son of Sicarda, named for the ferryman.')),
  adventure('Autumn 1229', 'The muniment chest', 8, { Isaut: ['Imaginem', 'Guile'], 'Father Benezet': ['Stealth', 'Church Lore'], Pons: ['Latin', 'Stealth'] }),
  story('Autumn 1229', 'What the abbey kept',
    'Father Benezet’s old key still turned. In the chest lay an account for twelve quarrymen, hired to make a millpond above Santa Lucia and paid double to forget it. Beneath it, wrapped in an altar cloth, was an iron clapper. The monks had taken it in pledge for tithes a week before the dam gave way, and so nobody could ring the alarm.'),

  story('Spring 1230', 'The abbot withdraws',
    'Odalric sent Abbot Isarn a fair copy of the quarrymen’s account, with no letter. The abbot came up the valley himself, on foot, and stood an hour on the shore. He had been a novice that year, and had carried the clapper. The suit is dropped, and nobody at Sant Volusian has ever heard of a weaver.'),
  event('Summer 1230', { kind: 'covenant', set: { livingConditions: 1 } }),
  deed('Summer 1230', { kind: 'write', who: '@Esclarmonda', title: 'De Campana Mersa', subject: 'Magic Lore' }),
  event('Autumn 1230', { kind: 'award', who: '@Sancha', subject: 'Craft: Founder', xp: 5, reason: 'Reforging the clapper' }),

  adventure('Summer 1231', 'The bell’s tongue', 10, { Esclarmonda: ['Magic Lore', 'Vim'], Aude: ['Magic Lore', 'Concentration'], Isaut: ['Aquam', 'Second Sight'], Sancha: ['Swim', 'Music'], Thibaut: ['Swim', 'Athletics'] }),
  story('Summer 1231', 'I call them home',
    'They hung the clapper on Saint John’s Eve, and Aude pulled the rope. The doors of Santa Lucia opened, and its people walked up out of the water and on over the pass, with an old man in a good shirt going before them. Aude went with them as far as the shore. Then she said that she had not finished her Latin, and came back.',
    'Thibaut held the tower door against the whole weight of the tarn. Estela has told him that he may put the shield down. He has not.'),
  event('Summer 1231', { kind: 'warp', who: '@Aude', points: 1, reason: 'Ringing the bell' }),
  story('Winter 1231', 'Four strokes',
    'The bell was silent for half a year, and the magi began to worry about their vis. On the longest night it rang four times. Nobody living knows what four is for.'),
]
