/** Something the user asked for cannot be done. The message is a sentence for them, and says why. */
export class Refusal extends Error {}
