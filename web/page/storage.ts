export { keep, recall } from "../model/storage.ts"; // MOVED
