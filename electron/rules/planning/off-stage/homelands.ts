import { Homeland } from '#shared/contract/off-stage'
import type { Random } from '#rules/engine/dice'
import type { World } from '#rules/engine/ruleset'
import { score } from '#rules/game/characters/scores'
import { onStage } from '#rules/engine/state'
import { chance, oneOf } from './random'

interface Land {
  /** The usual name of its language first. */
  languages: [string, ...string[]]
  lore: string
  men: string[]
  women: string[]
  places: string[]
}

const land = (
  languages: Land['languages'],
  area: string,
  men: string,
  women: string,
  places: string,
): Land => ({
  languages,
  lore: `${area} Lore`,
  men: men.split(' '),
  women: women.split(' '),
  places: places.split(' '),
})

/** Names in use around 1220. */
export const HOMELANDS: Record<Homeland, Land> = {
  england: land(
    ['English', 'Middle English', 'Welsh'],
    'England',
    'Adam Alan Edric Geoffrey Gilbert Godwin Hamo Hugh Jordan Martin Nigel Odo Osbert Ralph Ranulf Roger Simon Thurstan Walter Warin Wat Wymond',
    'Agnes Aldith Alice Amice Avice Cecily Christina Edith Ellen Emma Godeva Hawise Ida Joan Juliana Lettice Mabel Margery Maud Rohese Sibyl Wymarc',
    'Alnwick Bakewell Clun Dunwich Ely Frome Hexham Kendal Ludlow Malton Oakham Ripon Selby Thetford Totnes Wenlock',
  ),
  france: land(
    ['French', 'Norman French', 'Breton', 'Flemish'],
    'France',
    'Amaury Ansel Aubri Baudouin Colin Dreux Enguerrand Eudes Evrard Foulques Garin Gautier Gervais Guiot Hervé Huon Jehan Milon Perrin Raoul Renaud Thierry',
    'Aalis Adeline Ameline Aveline Béatrix Denise Emmelot Ermengarde Eudeline Gile Héloïse Hersent Isabel Jehanne Mahaut Marguerite Marie Odeline Perronnelle Richeut Sedile Tiphaine',
    'Arras Bayeux Blois Chinon Dreux Étampes Falaise Gisors Laon Meaux Noyon Provins Senlis Sens Troyes Vendôme',
  ),
  germany: land(
    ['High German', 'German', 'Low German', 'Dutch', 'Frisian'],
    'Rhineland',
    'Albrecht Arnold Berthold Burkhard Dietrich Eberhard Eckhart Gerlach Gottfried Hartmann Heinrich Hermann Konrad Kuno Ludolf Otto Rüdiger Siegfried Ulrich Volkmar Werner Wolfram',
    'Adelheid Agathe Berta Demut Elsbeth Gerhild Gertrud Gisela Guda Hedwig Hildegund Irmgard Jutta Kunigunde Liutgard Mechthild Oda Richenza Sophia Uta Walburg Willebirg',
    'Andernach Bacharach Bingen Boppard Fritzlar Fulda Goslar Limburg Lorch Marburg Neuss Siegen Soest Speyer Wetzlar Worms',
  ),
  iberia: land(
    ['Castilian', 'Spanish', 'Catalan', 'Portuguese', 'Basque'],
    'Iberia',
    'Álvaro Blasco Diego Domingo Esteban Fernando Fortún García Gil Gómez Gonzalo Íñigo Lope Martín Munio Nuño Ordoño Pelayo Ramiro Rodrigo Sancho Tello',
    'Aldonza Berenguela Constanza Dominga Dulce Elvira Estefanía Eylo Gontrodo Inés Jimena Juana Leonor Lucía Mafalda María Marina Mayor Mencía Teresa Toda Urraca',
    'Astorga Atienza Ávila Burgos Carrión Cuéllar Estella Jaca Lerma Nájera Olmedo Osma Sahagún Sepúlveda Soria Zamora',
  ),
  italy: land(
    ['Italian'],
    'Italy',
    'Aldobrando Baldo Benvenuto Bonaccorso Bonagiunta Cambio Corso Dino Folco Gherardo Guido Iacopo Lamberto Lapo Manetto Neri Orlando Pagano Ranieri Salimbene Tedaldo Ugolino',
    'Adalasia Agnese Bella Benvenuta Berta Bice Bona Chiara Contessa Diamante Fiore Gemma Ghisola Giovanna Imelda Lagia Mabilia Nuta Ravenna Riccadonna Tessa Verde',
    'Arezzo Asti Bobbio Cortona Cremona Fano Gubbio Imola Lodi Lucca Narni Orvieto Pistoia Prato Todi Volterra',
  ),
  provence: land(
    ['Occitan', 'Provençal'],
    'Provence',
    'Aimeric Amiel Bertran Dalmau Daude Elias Estève Folquet Gaucelm Guiraut Izarn Marti Oliver Pons Raimbaut Rogier Rostanh Sicart Uc Ysarn',
    'Alamanda Azalais Beatritz Blanca Brunissen Cerdana Doussa Ermessen Fauressa Garsenda Gauzia Huga Jordana Lombarda Mabelia Navarra Peirona Serena Tiborc Veziada',
    'Ax Belesta Camon Dun Foix Junac Lordat Luzenac Merens Mirepoix Niaux Orlu Pamiers Prades Quie Rabat Saurat Siguer Unac Vernaux',
  ),
  scandinavia: land(
    ['Norse', 'Danish'],
    'Scandinavia',
    'Arne Asbjørn Bjarni Einar Eirik Erlend Eyvind Finn Gunnar Halvard Ivar Ketil Knut Orm Sigurd Stein Svein Thorkel Toke Ulf',
    'Alfhild Asa Astrid Bergljot Borghild Dagny Gudrun Gunnhild Gyda Helga Herdis Ingeborg Ingrid Jorunn Ragnhild Sigrid Solveig Thora Tove Unn',
    'Bergen Borg Hamar Lund Nidaros Odense Ribe Roskilde Sigtuna Skara Sogn Tønsberg Viborg Visby Voss Aarhus',
  ),
}

export interface Home extends Land {
  language: string
}

/** The homeland asked for, or else the one whose language most of the covenant speak, as their sheets name it. */
export const homeOf = ({ state, rules }: World, random: Random, asked?: Homeland): Home => {
  const everyone = onStage(state)
  const speakers = (language: string): number =>
    everyone.filter((who) => score(rules, who, language) >= 4).length
  const homes = (asked ? [asked] : Homeland.options)
    .flatMap((key) => HOMELANDS[key].languages.map((language) => ({ ...HOMELANDS[key], language })))
    .sort((a, b) => speakers(b.language) - speakers(a.language))
  const [spoken] = homes.filter(({ language }) => speakers(language))
  return (
    spoken ??
    oneOf(
      random,
      homes.filter(({ language, languages }) => language === languages[0]),
    )
  )
}

/** A name that nobody has, which is then taken. `women` is their share in a hundred. */
export const freshName = (random: Random, land: Land, women: number, taken: Set<string>): string => {
  const names = chance(random, women) ? land.women : land.men
  const free = (options: string[]): string[] => options.filter((name) => !taken.has(name))
  const given = oneOf(random, free(names).length ? free(names) : names)
  const ofPlaces = land.places.map((place) => `${given} of ${place}`)
  const name =
    free([given])[0] ?? oneOf(random, free(ofPlaces).length ? free(ofPlaces) : [`${given} ${taken.size}`])
  taken.add(name)
  return name
}
