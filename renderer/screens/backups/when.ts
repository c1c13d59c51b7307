const FORMAT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

/** A moment by this computer's clock: "3 Mar 2027, 21:40". */
export const when = (time: number): string => FORMAT.format(time)
