#pragma once

#include "core/edit/Sketch.h"
#include "ui/widgets/editor/Tool.h"

#include <QObject>

namespace mw {

/// What the user has in hand, in every tab.
class ToolState : public QObject {
    Q_OBJECT

public:
    /// The first tool is the brush. They must outlive this.
    explicit ToolState(QList<const Tool*> tools) : m_tools(std::move(tools)), m_tool(m_tools.front()) {}

    const QList<const Tool*>& tools() const { return m_tools; }
    const Tool& tool() const { return *m_tool; }
    void setTool(const Tool& tool);
    void takeBrush() { setTool(*m_tools.front()); }
    Tile tile() const { return m_tile; }
    /// Takes up the brush too, if the tool in hand paints no tiles.
    void setTile(Tile tile);
    Symmetry symmetry() const { return m_symmetry; }
    void setSymmetry(Symmetry symmetry);

signals:
    /// Another tool is about to be taken up.
    void puttingToolDown();
    void changed();

private:
    QList<const Tool*> m_tools;
    const Tool* m_tool;
    Tile m_tile = Tile::Wall;
    Symmetry m_symmetry = Symmetry::None;
};

} // namespace mw
