export { mayCommit } from "./affected-documents"; // TEMP

export { unsettledChanges } from "./affected-documents"; // TEMP

export { bookingsOf } from "./affected-documents"; // TEMP
