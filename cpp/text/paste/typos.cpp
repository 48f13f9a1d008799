#include "text/paste/typos.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "text/characters.hpp"
#include "text/paste/block.hpp"
#include "text/paste/tidy.hpp"
#include "text/strict.hpp"

namespace gridwave::text {
namespace {

// The line around `at`, from its first character that is no space.
Row line_at(const View& view, std::size_t at) {
  const std::size_t first = skip(view.text, line_begin(view.text, at), kind::space);
  return survey(view, first, line_end(view.text, first));
}

StrictReader reader_at(const View& view, std::size_t at) {
  StrictReader reader(view.schema, view.text, StrictReader::Mode::Excerpt);
  reader.at = at;
  return reader;
}

bool is_row(const View& view, const Row& line) {
  return view.schema.format.has_rows() && reader_at(view, line.begin).sees_row();
}

// A comment, but for "#0" in mid-line; or the end of a string that holds the input.
bool is_text(const View& view, std::size_t begin, std::size_t mark) {
  const std::string_view text = view.text;
  if (is(text[mark], kind::quote)) return text.rfind(text[mark], begin) < begin;
  const bool is_slip = text[mark] == '#' && is(peek(text, mark + 1), kind::digit) &&
                       mark > line_at(view, mark).begin;
  return !is_slip && comment_at(text, mark, view.alphabet.drawn) > 0;
}

// The strict reader set out from `begin`, and stopped at a mark among a row's cells.
bool is_typo_in_row(const View& view, std::size_t begin, std::size_t mark) {
  const std::string_view text = view.text;
  const Row line = line_at(view, mark);
  // Other digits may be an answer. Punctuation after a row changes no cell of one character.
  const bool is_after_row = skip(text, mark, kind::separator) >= line.end;
  if (is(text[mark], kind::digit) || (is_after_row && !is('0', view.alphabet.joining)))
    return false;
  const auto is_alike = [&](const Row& other) {
    return other.begin > begin && std::abs(other.width - line.width) <= 1 && is_row(view, other);
  };
  return 2 * line.cells + 1 >= line.width &&
         (is_alike(line_at(view, skip_back(text, line.begin, kind::space))) ||
          is_alike(line_at(view, skip(text, line.end, kind::space))));
}

// Only spaces part them, since a comma may stand where a digit should.
int count_words(std::string_view line) {
  int words = 0;
  for (std::size_t at = 0; (at = skip(line, at, kind::space)) < line.size(); ++words) {
    at = seek(line, at, kind::space);
  }
  return words;
}

// A first line may have a mark for a good reason: it is a row, a title such as "1." or a header in
// another style, such as "2, 5". And the side of a lone square is borne out by its rows.
bool is_header(const View& view, const Row& line, std::size_t mark) {
  const Format& format = view.schema.format;
  const std::string_view fields = format.header.substr(0, format.header.find('\n'));
  const char here = view.text[mark];
  const int words = count_words(view.text.substr(line.begin, line.end - line.begin));
  if (words != count_words(fields)) return false;
  if (is(here, kind::digit) || is_row(view, line)) return false;
  // Among several cases, a header that is skipped takes its case with it.
  if (mark == line.begin) return format.cases != Cases::One && !is(here, kind::quote);
  const bool is_comma = is(here, kind::comma) && is(view.text[mark - 1], kind::digit);
  if ((is_comma || here == 'x') && mark + 1 < line.end && as_header(view, line)) return false;
  const bool ends_title = here == foreign_letter || std::string_view(".):").contains(here);
  return words > 1 || (!ends_title && (format.cases != Cases::One || format.has_budget));
}

// The same, where it stopped in a header or at a position.
bool is_typo_in_numbers(const View& view, std::size_t begin, std::size_t mark) {
  const Row line = line_at(view, mark);
  if (line.begin == begin && !is_header(view, line, mark)) return false;
  if (line_at(view, skip_back(view.text, line.begin, kind::space)).begin > begin) return true;
  const Row below = line_at(view, skip(view.text, line.end, kind::space));
  const bool is_numbers = below.width > 0 && (below.kinds & ~(kind::digit | kind::space)) == 0;
  // Over a whole input, the line is its title.
  return (is_numbers || is_row(view, below)) &&
         (reader_at(view, begin).sees_input() || !reader_at(view, below.begin).sees_input());
}

bool is_typo(const View& view, std::size_t begin, std::size_t mark, std::string_view reason) {
  const bool in_row = reason == "badSymbol";
  if (!in_row && reason != "notADigit" && reason != "extraNumber") return false;
  return !is_text(view, begin, mark) &&
         (in_row ? is_typo_in_row : is_typo_in_numbers)(view, begin, mark);
}

Result<void> check_lines(const Source& source, const View& view) {
  const std::string_view text = view.text;
  StrictReader reader = reader_at(view, 0);
  // Far more than the lines between a post's inputs. It keeps the search linear in the text.
  int tries = 5000;
  for (std::size_t at = 0; (at = skip(text, at, kind::space)) < text.size() && tries-- > 0;) {
    reader.at = at;
    auto cases = reader.read_input();
    if (!cases && is_typo(view, at, reader.at, cases.error().message.reason)) {
      return source.fail(std::move(cases.error()), reader.at);
    }
    at = std::max(line_end(text, at), cases ? reader.at : line_begin(text, reader.at));
  }
  return {};
}

// Only the first array: a later one may be an answer, and else it is read as a piece of its own.
Result<void> check_array(const Source& source, const View& view) {
  const std::string_view text = view.text;
  const auto next_mark = [&](std::size_t at) {
    while (at < text.size() && (view.is_cell(text[at]) || is(text[at], kind::space) ||
                                text[at] == ',' || text[at] == '"')) {
      ++at;
    }
    return at;
  };
  std::size_t at = text.find('[');
  if (at == std::string_view::npos) return {};
  bool has_clean_row = false;
  for (at = skip(text, at + 1, kind::space); peek(text, at) == '['; has_clean_row = true) {
    const std::size_t mark = next_mark(at + 1);
    if (peek(text, mark) == ']') {
      at = skip(text, mark + 1, kind::space | kind::comma);
      continue;
    }
    if (mark == text.size() || is_text(view, at, mark)) return {};
    // A row that has lost its closer runs into the next, and `find_blocks` says so.
    if (text[mark] == '[' && !view.is_cell(text[mark - 1])) return {};
    const std::size_t next_row = std::min(text.find('[', mark + 1), text.size());
    const bool is_alone =
        next_row == text.size() && text[mark] != '.' && peek(text, next_mark(mark + 1)) == ']';
    if (!has_clean_row && !is_alone && peek(text, next_mark(next_row + 1)) != ']') return {};
    const std::size_t end = text[mark] == '-' ? skip(text, mark + 1, kind::digit) : mark + 1;
    return source.fail(view.alphabet.refusal(text.substr(mark, end - mark)), mark);
  }
  return {};
}

}  // namespace

Result<void> check_typos(const Source& source, const Schema& schema) {
  const Alphabet alphabet(schema);
  const View view{.text = source.plain, .schema = schema, .alphabet = alphabet};
  if (!schema.format.header.empty()) return check_lines(source, view);
  return alphabet.drawn ? Result<void>{} : check_array(source, view);
}

}  // namespace gridwave::text
