#pragma once

#include "ui/model/program/Parts.h"
#include "ui/model/program/ProgramEditor.h"

namespace mw {

/// All the ways in which one part of a line can be changed. Each makes one edit, or throws an Error.
struct PartOptions {
    struct Choice {
        QString text;
        std::function<void()> apply;
        QString icon;
        bool isCurrent = false; ///< It would leave the part as it is.
    };

    struct Group {
        QString title;
        QList<Choice> choices;
        bool isUnderMore = false;
    };

    /// Where the part can be a number or a name, one of these takes it as it was typed.
    std::function<void(int)> setNumber;
    std::function<void(const QString&)> rename;
    QString text; ///< The number or the name that it is now.
    bool takesNegatives = false;
    QList<Group> groups;
};

/// Good until the queue next changes.
PartOptions optionsFor(ProgramEditor& editor, int row, Part part);

} // namespace mw
