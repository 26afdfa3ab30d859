#include "ui/model/profile/Verdict.h"

namespace mw {

namespace {

QString wordsOnBlocks(int blocks, const Properties& level)
{
    QString won = Text::tr("You won with %n block(s).", nullptr, blocks);
    if (blocks > level.maxBlocks)
        return won + ' ' + Text::tr("For three stars, use %n block(s) or fewer.", nullptr, *level.maxBlocks);
    if (level.earnsMedal(blocks))
        return won + ' ' + Text::tr("That earns a medal!");
    if (level.teaching.medal)
        return won + ' ' + Text::tr("There is a medal for winning with %n block(s).", nullptr, *level.teaching.medal);
    return won;
}

QString wordsOnCommands(int commands, const Solution& par)
{
    QString won = Text::tr("You won in %n command(s).", nullptr, commands);
    if (!par.par())
        return won;
    if (commands > par.par())
        return won + ' ' + Text::tr("For three stars, win in %1.").arg(*par.par());
    if (commands < par.par())
        return won + ' ' + Text::tr("That beats the shortest way in one run!");
    return won + ' ' +
           (par.status == SearchStatus::Optimal ? Text::tr("No way is shorter!")
                                                : Text::tr("That is the best way known!"));
}

} // namespace

Verdict verdictOn(const Achievement& win, const Properties& level, const Solution& par)
{
    Verdict verdict{win.stars, level.earnsMedal(win.blocks)};
    if (level.isPrediction())
        verdict.text = Text::tr("You were right!");
    else if (level.teaching.task == TaskKind::Example && win.stars == 3)
        verdict.text = Text::tr("That is how it works. Next, it is your turn.");
    else
        verdict.text = level.maxBlocks ? wordsOnBlocks(win.blocks, level) : wordsOnCommands(win.commands, par);
    if (win.assisted)
        verdict.text += ' ' + (level.isPrediction() ? Text::tr("You had a hint, or saw the program run before.")
                                                    : Text::tr("You had some help."));
    return verdict;
}

} // namespace mw
