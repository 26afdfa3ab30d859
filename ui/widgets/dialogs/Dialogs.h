#pragma once

#include "core/teaching/LevelVersions.h"
#include "ui/drawing/Look.h"
#include "ui/drawing/formats/Import.h"
#include "ui/model/bots/BotSetup.h"
#include "ui/model/document/Document.h"
#include "ui/model/profile/Profile.h"
#include "ui/widgets/common/Actions.h"
#include "ui/widgets/common/FormDialog.h"
#include "ui/widgets/common/Prompts.h"

#include <QAction>
#include <QKeySequenceEdit>

namespace mw {

struct Comparison;

/// Those with a result give nothing for Cancel.

/// Shows the source with the maze that is read from it laid over it, and lets the user correct that.
std::optional<Imported> importDialog(QWidget* parent, const QByteArray& bytes);
std::optional<Level> contestDialog(QWidget* parent, const Look& look);
/// Gives the cell that a chosen breach is at.
std::optional<QPoint> contestCheckDialog(QWidget* parent, const Level& level);
/// Asks for bots and a folder of mazes, and tries each bot on each maze.
std::optional<Comparison> compareBotsDialog(QWidget* parent);
/// An `area` that is not empty fixes the size, in cells.
std::optional<Level> generateDialog(QWidget* parent, QSize area, const Look& look);
/// A maze with no walls, of a shape and size that the user chooses.
std::optional<Level> blankShapeDialog(QWidget* parent);
/// Gives the new frame, in the grid's own cells.
std::optional<QRect> resizeDialog(QWidget* parent, const Grid& grid, const Look& look);
/// Hears of the levels whose answers a dialog is about to write.
using AnswersShown = std::function<void(const QList<Level>&)>;
/// Gives what to tell the user once the file is written. `refuseOpenFile` throws for a path that must not be replaced.
std::optional<QString> exportDialog(QWidget* parent, const Document& document,
                                    const std::function<void(const QString&)>& refuseOpenFile,
                                    const AnswersShown& answersShown);
void worksheetDialog(QWidget* parent, const Document& document, const AnswersShown& answersShown);
/// Saves PDFs. Gives the book's mazes where the user wants to edit them.
std::optional<Pack> bookDialog(QWidget* parent, const Document& document, const AnswersShown& answersShown);
/// `fromPlay` is offered as the starter code.
void lessonDialog(QWidget* parent, Document& document, const Program& fromPlay);
/// Gives the place of the level that was chosen.
std::optional<int> mapDialog(QWidget* parent, const LevelSet& levelSet, int current, Profile& profile,
                             QAction* changePlayer);
void smallestProgramDialog(QWidget* parent, Document& document);
/// Gives the place of the problem that was chosen.
std::optional<PackPosition> checkAllDialog(QWidget* parent, const Pack& pack);
std::optional<BotSetup> botDialog(QWidget* parent);
/// The pages under docs/, beside the window.
void manualDialog(QWidget* parent);
/// Without `editable` it is the help sheet.
void keysDialog(QWidget* parent, Actions& actions, bool editable);

/// Takes one key, where Qt's takes up to four in a row.
class SingleKeyEdit : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace mw
