#include "app/window/Application.h"

#include "app/common/Language.h"
#include "app/storage/Settings.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QRawFont>

#include <malloc.h>

namespace unspool {
namespace {

/// A server may have no fonts, and a desktop none for Chinese, so the portable folder brings its own.
void loadFontsIfMissing()
{
    const QDir folder(QApplication::applicationDirPath() + "/../share/unspool/fonts");
    if (!folder.exists())
        return;
    // Qt lists "Sans Serif" and the like even then, so the test is whether the font has letters.
    const bool hasLetters = !QRawFont::fromFont(QApplication::font()).fontTable("cmap").isEmpty();
    const bool hasChinese = hasLetters && !QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty();
    for (const QFileInfo& file : folder.entryInfoList({"*.ttf"})) {
        if (!(file.fileName().startsWith("DejaVu") ? hasLetters : hasChinese))
            QFontDatabase::addApplicationFont(file.filePath());
    }
    if (!hasLetters)
        QApplication::setFont(QFont("DejaVu Sans", 9));
}

/// The offscreen platform warns of each thing that it has no need to do.
void hideOffscreenWarnings()
{
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support"))
                next(type, context, text);
        });
}

/// Left to itself, glibc comes to keep up to 64 MiB of freed memory for each thread, and more that lies between blocks
/// in use. The window has many threads that each decode a large packet now and then.
void giveLargeBlocksBack()
{
    constexpr int kLargeBlock = 8 << 20;
    mallopt(M_MMAP_THRESHOLD, kLargeBlock);
    mallopt(M_TRIM_THRESHOLD, 2 * kLargeBlock);
}

} // namespace

void setUpApplication()
{
    giveLargeBlocksBack();
    hideOffscreenWarnings();
    QApplication::setOrganizationName("unspool");
    QApplication::setApplicationName("unspool");
    QApplication::setApplicationVersion(UNSPOOL_VERSION);
    QApplication::setDesktopFileName("unspool");
    QApplication::setWindowIcon(QIcon(":/icons/unspool.png"));
    installLanguage(Settings().language());
    loadFontsIfMissing();
    applyTheme(Settings().theme());
}

} // namespace unspool
