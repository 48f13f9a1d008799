#include "problems/answer.hpp"

#include <emscripten/bind.h>

#include "wasm/results.hpp"

namespace gridwave::wasm {
namespace {

// `Answered` in `web/engine/answer.ts`.
val describe(const Result<Answer>& found) {
  if (!found) return to_js(found.error());
  val cases = val::array();
  for (const Solution& solution : found->cases) cases.call<void>("push", to_js(solution));
  val answered = val::object();
  answered.set("output", as_bytes(found->output));
  answered.set("messages", to_js(found->notes));
  answered.set("cases", cases);
  return answered;
}

// The input is text, as bytes, or an array of grids.
val answer_input(const std::string& id, const val& input, const val& options, bool fills) {
  return with_problem(id, [&](const Problem& problem) {
    const Wanted wanted = fills ? Wanted::Fields : Wanted::Answer;
    if (input.isArray()) {
      return describe(answer(problem, text::as_cases(grids_from(input)), wanted));
    }
    const std::string text = text_from(input);
    return describe(answer(problem, text, options_from(options), wanted));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(answer) {
  emscripten::function("answer", &answer_input);
}

}  // namespace gridwave::wasm
