#include "ui/model/play/Player.h"

#include "ui/model/play/Replayer.h"

namespace mw {

Player::Player(const Settings& settings) : m_settings(settings)
{
    connect(&m_session, &PlaySession::changed, this, &Player::changed);
    adopt(m_playback);
}

void Player::adopt(Transport& transport)
{
    connect(&transport, &Transport::changed, this, &Player::changed);
    connect(&transport, &Transport::failed, this, &Player::message);
    connect(&m_settings, &Settings::changed, &transport,
            [this, &transport] { transport.setSpeed(m_settings.speed()); });
    transport.setSpeed(m_settings.speed());
}

void Player::show(std::unique_ptr<Transport> watched)
{
    m_watched = std::move(watched);
    adopt(*m_watched);
    emit changed();
}

void Player::load(const Level& level, const Program& queue)
{
    m_watched.reset();
    m_session.reset(level, queue);
}

void Player::edit(const Splice& splice, Help help)
{
    transport().yieldToPlayer();
    m_session.perform({.kind = Move::Kind::Edit, .splice = splice, .help = help});
}

void Player::perform(Move::Kind kind, int number)
{
    transport().yieldToPlayer();
    m_session.perform({kind, number});
}

void Player::placeBot(QPoint cell)
{
    transport().yieldToPlayer();
    m_session.perform({.kind = Move::Kind::Place, .cell = cell});
}

void Player::guess(QPoint cell)
{
    transport().yieldToPlayer();
    m_session.perform({.kind = Move::Kind::Guess, .cell = cell});
}

void Player::drive(const Program& lines, Help help, Playback::Pace pace)
{
    transport().yieldToPlayer();
    m_playback.start({.kind = Move::Kind::Drive, .splice = {.inserted = lines}, .help = help}, pace);
}

void Player::playOrPause()
{
    if (transport().isPlaying())
        transport().pause();
    else
        transport().play();
}

void Player::stop()
{
    emit stopped();
    if (transport().isOver())
        takeOver();
    else
        transport().stop();
}

void Player::watch(const Recording& recording)
{
    if (recording.botRequests)
        return show(std::make_unique<LiveBot>(recording));
    show(std::make_unique<Replayer>(m_session, recording));
    m_watched->play();
}

void Player::runBot(const BotSetup& setup)
{
    takeOver();
    requirePlayable(game().level());
    requireMouseMaze(game().level().withOnlyMaze(game().maze()));
    if (game().level().isPrediction())
        throw Error(tr("This level asks for your guess, so no other bot can play it."));
    show(std::make_unique<LiveBot>(game().level().withOnlyMaze(game().maze()), setup));
}

void Player::takeOver()
{
    transport().handOver();
    m_watched.reset();
    emit changed();
}

} // namespace mw
