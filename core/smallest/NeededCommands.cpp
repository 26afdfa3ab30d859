#include "core/smallest/NeededCommands.h"

namespace mw {

CommandSets setsThatHave(Command command)
{
    CommandSets sets;
    for (std::size_t set = 0; set < sets.size(); ++set)
        sets[set] = (set & CommandSet{command}.bits()) != 0;
    return sets;
}

NeededCommands::NeededCommands(const CommandSets& enough)
{
    // A set comes after all that have more commands than it has.
    for (std::size_t set = enough.size(); set-- > 0;) {
        m_lacking[set] = enough[set] ? 0 : tooMany;
        for (std::size_t command = 1; command < enough.size(); command <<= 1)
            m_lacking[set] = std::min<int>(m_lacking[set], m_lacking[set | command] + 1);
    }
}

} // namespace mw
