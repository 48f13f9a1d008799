#pragma once

#include "mistakes/mistake.hpp"
#include "problems/family.hpp"
#include "problems/inputs.hpp"

// The three parts of each family. They are apart so that a figure, which only solves, carries
// neither of the other two.
namespace gridwave {

namespace path {
const Family& family();
const Inputs& inputs();
MistakeTable mistakes();
}  // namespace path

namespace regions {
const Family& family();
const Inputs& inputs();
MistakeTable mistakes();
}  // namespace regions

namespace house {
const Family& family();
const Inputs& inputs();
MistakeTable mistakes();
}  // namespace house

namespace spread {
const Family& family();
const Inputs& inputs();
MistakeTable mistakes();
}  // namespace spread

namespace escape {
const Family& family();
const Inputs& inputs();
MistakeTable mistakes();
}  // namespace escape

namespace moves {
const Family& family();
const Inputs& inputs();
MistakeTable mistakes();
}  // namespace moves

namespace costs {
const Family& family();
const Inputs& inputs();
MistakeTable mistakes();
}  // namespace costs

namespace keys {
const Family& family();
const Inputs& inputs();
MistakeTable mistakes();
}  // namespace keys

namespace groupings {
const Family& family();
const Inputs& inputs();
MistakeTable mistakes();
}  // namespace groupings

namespace free {
const Family& family();
const Inputs& inputs();
MistakeTable mistakes();
}  // namespace free

}  // namespace gridwave
