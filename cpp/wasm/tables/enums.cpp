// Run by the build: the numbers of the enums that cross to TypeScript, so that it keeps no copy.
#include <emscripten/bind.h>

#include "grid/generate.hpp"
#include "search/trace.hpp"
#include "text/write.hpp"
#include "wasm/convert.hpp"

namespace gridwave::wasm {
namespace {

const char* name_of(Action value) {
  switch (value) {
    case Action::Start: return "Start";
    case Action::Take: return "Take";
    case Action::Goal: return "Goal";
    case Action::Back: return "Back";
    case Action::Wall: return "Wall";
    case Action::Drop: return "Drop";
    case Action::Answer: return "Answer";
    case Action::Skip: return "Skip";
  }
  return nullptr;
}

const char* name_of(Pattern value) {
  switch (value) {
    case Pattern::Maze: return "maze";
    case Pattern::Caves: return "caves";
    case Pattern::Random: return "random";
    case Pattern::Town: return "town";
    case Pattern::Terrain: return "terrain";
  }
  return nullptr;
}

const char* name_of(Notation value) {
  switch (value) {
    case Notation::Judge: return "judge";
    case Notation::Json: return "json";
    case Notation::Cpp: return "cpp";
    case Notation::Python: return "python";
    case Notation::Bare: return "bare";
  }
  return nullptr;
}

// Each name with its number. The first number that has no name is the end.
template <class Enum>
val numbers_of() {
  val table = val::object();
  for (int number = 0; const char* name = name_of(static_cast<Enum>(number)); ++number) {
    table.set(name, number);
  }
  return table;
}

}  // namespace

EMSCRIPTEN_BINDINGS(enums) {
  emscripten::function("actions", &numbers_of<Action>);
  emscripten::function("patterns", &numbers_of<Pattern>);
  emscripten::function("notations", &numbers_of<Notation>);
}

}  // namespace gridwave::wasm
