/** Input that the app cannot take. Its message is worded for the GM and says what to do. */
export class Refusal extends Error {}
