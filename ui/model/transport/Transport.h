#pragma once

#include "core/formats/Recording.h"
#include "ui/model/settings/Speed.h"

#include <QObject>

namespace mw {

/// Something with a timeline: the player's own run, a replay, or an external bot. The buttons and keys for playing,
/// stepping and seeking know only this.
class Transport : public QObject {
    Q_OBJECT

public:
    virtual bool isPlaying() const = 0;
    /// Throws an Error where there is nothing to play.
    virtual void play() = 0;
    virtual void pause() = 0;
    virtual void step() = 0;
    virtual void stepBack() { seek(position() - 1); }
    virtual void stop() = 0;
    /// Whether it has nothing left to stop, so that Stop hands the maze back to the player.
    virtual bool isOver() const { return false; }
    virtual void setSpeed(Speed speed) = 0;

    /// From 0 to the length, in units of its own.
    virtual int position() const = 0;
    virtual int length() const = 0;
    /// A position past either end means that end.
    virtual void seek(int position) = 0;
    virtual QString positionText(int position) const { return QString::number(position); }

    /// As it is at the position.
    virtual const World& world() const = 0;
    virtual Recording recording() const = 0;
    /// Makes way for a command or an edit of the player's, or throws an Error that says why it cannot.
    virtual void yieldToPlayer() = 0;
    /// Ends it, and leaves the session so that the player can go on from it.
    virtual void handOver() = 0;

signals:
    void changed();
    void failed(const QString& message);
};

} // namespace mw
