#include "app/window/Unattended.h"

#include "app/common/Language.h"
#include "app/document/Failure.h"
#include "app/shell/Desk.h"
#include "app/timing/TimingController.h"
#include "app/window/StatusLine.h"
#include "app/window/WindowKeeper.h"
#include "decoder/platform/OutputFile.h"
#include "widgets/packets/PacketView.h"
#include "widgets/status/NoticeBar.h"
#include "widgets/timing/TimingPanel.h"

#include <QApplication>
#include <QBuffer>
#include <QTextStream>

#include <algorithm>
#include <cstdio>

namespace unspool {
namespace {

void tell(const QString& text)
{
    if (!text.isEmpty())
        QTextStream(stderr) << text << Qt::endl;
}

void waitFor(const MainWindow& window)
{
    while (window.isBusy())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

QString noticesOf(const MainWindow& window)
{
    return window.findChild<NoticeBar*>("notices")->text();
}

} // namespace

bool saveScreenshot(const WindowKeeper& keeper, const QString& path)
{
    MainWindow& window = keeper.window();
    Document& document = keeper.document();
    waitFor(window);
    window.findChild<PacketView*>()->expandSelected();
    QApplication::processEvents();
    QTextStream(stdout) << window.findChild<StatusLine*>()->text() << Qt::endl;
    tell(noticesOf(window));

    const Message failure = failureOf([&] {
        QBuffer image;
        window.grab().save(&image, "PNG");
        OutputFile file(path.toStdString(), document.inputs());
        file.write(image.data().toStdString());
        file.commit();
    });
    if (!failure.empty())
        tell(inUserLanguage(failure));
    return failure.empty();
}

bool saveTiming(const WindowKeeper& keeper, const QStringList& outputs, const QString& saved)
{
    const MainWindow& window = keeper.window();
    TimingController& timing = *window.findChild<TimingController*>();
    QObject::connect(&timing, &TimingController::failed, tell);
    waitFor(window);
    showPanel(timing.panel());
    if (!saved.isEmpty() && !timing.open(saved))
        return false;
    if (saved.isEmpty() || !keeper.document().streamSource().path().isEmpty()) {
        if (keeper.document().state() != Document::State::Done) {
            tell(noticesOf(window));
            tell(TimingPanel::tr("There is no decoded stream to time."));
            return false;
        }
        timing.run(true);
        waitFor(window);
        if (timing.panel()->result(TimingPanel::Source::Local) == nullptr)
            return false;
    }
    return std::all_of(outputs.begin(), outputs.end(), [&](const QString& path) { return timing.save(path); });
}

void showSavedTiming(const WindowKeeper& keeper, const QString& path)
{
    // The docks take their places once a file is open.
    auto* timing = keeper.window().findChild<TimingController*>();
    const auto show = [timing, path] {
        showPanel(timing->panel());
        timing->open(path);
    };
    QObject::connect(&keeper.document(), &Document::stateChanged, timing, show,
                     static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

} // namespace unspool
