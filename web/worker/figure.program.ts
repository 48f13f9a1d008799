// The build gives `embed.html` this in place of `core.program.ts`, whose other services are for text.
import { boardService } from "./board-service.ts";
import { type Port, serve } from "./serve.ts";

export default function program(): Port<typeof boardService> {
  return serve(boardService);
}
