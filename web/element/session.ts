export { Session, type Tool } from "../model/session.ts"; // MOVED
