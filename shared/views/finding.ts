/** One thing that a picker offers. */
export interface Option {
  value: string
  label: string
  detail?: string
  /** Further words by which it can be picked out, such as its book and its Arts. */
  tags?: string
  level?: number
}

/** Something that needs the GM now. `to` is the place in the app where she sees to it. */
export interface Notice {
  text: string
  to: string
}

/** Something that the search can find. `words` is further text to search, such as notes. */
export interface Found {
  kind: string
  title: string
  detail?: string
  words?: string
  to: string
}

/** A notice under its heading on the Overview. */
export interface Need extends Notice {
  heading: string
}

/** A name that is a link wherever a story or a note mentions it. */
export interface Mention {
  name: string
  to: string
}
