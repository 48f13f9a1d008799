export { Clock } from "../model/player.ts"; // MOVED
