#pragma once

namespace mw {

/// For a number above 0. std::has_single_bit is a library call on plain x86-64.
constexpr bool isPowerOfTwo(int number)
{
    return (number & (number - 1)) == 0;
}

} // namespace mw
