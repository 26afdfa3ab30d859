#pragma once

#include "core/base/EnumSet.h"
#include "core/base/Memory.h"
#include "core/edit/Sketch.h"
#include "core/teaching/Progress.h"
#include "ui/render/Look.h"
#include "ui/session/Playback.h"

#include <QPointer>
#include <QThreadPool>

namespace mw {

enum class Mode : std::uint8_t { Play, Edit };
enum class Tool : std::uint8_t {
    Brush,
    ThinWall,
    Line,
    Rectangle,
    FilledRectangle,
    Fill,
    Carve,
    Eraser,
    Picker,
    Select
};
enum class Option : std::uint8_t {
    Preview,
    Direct,
    Ghost,
    GridLines,
    Solution,
    Distances,
    DeadEnds,
    Minimap,
    Dark,
    LevelsPanel,
    HistoryPanel,
    LogPanel
};

/// The user's choices that hold for every tab. Options, speed and player are kept between launches.
class Preferences : public QObject {
    Q_OBJECT
public:
    Preferences();

    bool has(Option option) const { return m_options.has(option); }
    void set(Option option, bool on);
    Look look() const { return has(Option::Dark) ? Look::dark() : Look::light(); }
    Speed speed() const { return m_speed; }
    void setSpeed(Speed speed);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    Tile tile() const { return m_tile; }
    /// Takes up the brush too, if the tool in hand paints no tiles.
    void setTile(Tile tile);
    Symmetry symmetry() const { return m_symmetry; }
    void setSymmetry(Symmetry symmetry);

    const QString& player() const { return m_player; }
    void setPlayer(const QString& name);
    static QStringList players();
    Progress progress();
    /// Does `work(progress)` on a worker, after all that was asked for earlier, and before the program ends. Then calls
    /// `done(result)` on this thread, if the owner is still there. An Error becomes `trouble`.
    template <class Work, class Done>
    void withProgress(QObject* owner, Work work, Done done)
    {
        m_keeper.start([=, this, stored = progress(), alive = QPointer(owner)] {
            const auto deliver = [&] {
                QMetaObject::invokeMethod(this, [=, result = work(stored)] {
                    if (alive)
                        done(result);
                });
            };
            if (const auto failure = failureOf([&] { withinMemory(deliver); }))
                emit trouble(*failure);
        });
    }
    /// Likewise, for work that tells whether it changed what is stored.
    void changeProgress(const std::function<bool(const Progress&)>& change);

signals:
    void changed();
    void aboutToChangePlayer();
    void playerChanged();
    void progressChanged();
    void trouble(const QString& message);

private:
    EnumSet<Option> m_options;
    Speed m_speed;
    Tool m_tool = Tool::Brush;
    Tile m_tile = Tile::Wall;
    Symmetry m_symmetry = Symmetry::None;
    QString m_player;
    QThreadPool m_keeper;
};

} // namespace mw
