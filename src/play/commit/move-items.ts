export { putItemIn } from "../gear/move-items"; // TEMP

export { itemSystemIn } from "../gear/move-items"; // TEMP
