#include "ui/widgets/common/KeyPositions.h"

#include <QGuiApplication>

// PLATFORM: X11, Wayland and Windows.
#ifdef MAZEWRIGHT_XCB
#include <xcb/xcb.h>
#endif

namespace mw {

namespace {

#ifdef MAZEWRIGHT_XCB
bool serverHasPcKeyCodes(xcb_connection_t* connection)
{
    // Backspace, Tab, Return and Space: no layout moves these.
    static constexpr std::array<std::pair<xcb_keycode_t, xcb_keysym_t>, 4> landmarks{
        {{22, 0xFF08}, {23, 0xFF09}, {36, 0xFF0D}, {65, 0x20}}};
    constexpr xcb_keycode_t firstCode = 22;
    constexpr int codeCount = 44;
    const std::unique_ptr<xcb_get_keyboard_mapping_reply_t, void (*)(void*)> reply(
        xcb_get_keyboard_mapping_reply(connection, xcb_get_keyboard_mapping(connection, firstCode, codeCount), nullptr),
        std::free);
    return reply && std::ranges::all_of(landmarks, [&](const auto& landmark) {
               return xcb_get_keyboard_mapping_keysyms(
                          reply.get())[(landmark.first - firstCode) * reply->keysyms_per_keycode] == landmark.second;
           });
}
#endif

} // namespace

bool hasKnownKeyCodes()
{
#ifdef MAZEWRIGHT_XCB
    if (const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>(); x11 && x11->connection())
        return serverHasPcKeyCodes(x11->connection());
#endif
    return QGuiApplication::platformName().startsWith("wayland") || QGuiApplication::platformName() == "windows";
}

Qt::Key keyByPosition(const QKeyEvent& event)
{
    // Windows gives a PC keyboard's own scan codes, and Linux adds eight to them.
    const quint32 codeOfOne = QGuiApplication::platformName() == "windows" ? 2 : 10;
    constexpr std::string_view keysFromOne = "1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'   ZXCVBNM,./";
    const std::size_t index = event.nativeScanCode() - codeOfOne;
    const bool typesSomething = event.key() > Qt::Key_Space && event.key() < Qt::Key_Escape;
    // No keyboard has a Latin letter among its digits, but one that is made up for a few keys does.
    const bool isMadeUp = index < keysFromOne.find(' ') && event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
    if (!typesSomething || isMadeUp || index >= keysFromOne.size() || keysFromOne[index] == ' ')
        return Qt::Key_unknown;
    return static_cast<Qt::Key>(keysFromOne[index]);
}

} // namespace mw
