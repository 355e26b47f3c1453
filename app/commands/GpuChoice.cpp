#include "app/commands/GpuChoice.h"

#include "app/storage/Settings.h"
#include "widgets/status/NoticeBar.h"

#include <QActionGroup>
#include <QMenu>

namespace unspool {

GpuChoice::GpuChoice(QMenu& menu, Settings& settings, NoticeBar& notices, Names (*findGpus)())
    : m_menu(menu), m_settings(settings), m_notices(notices)
{
    const auto find = [this, findGpus] {
        m_finder.start(
            [this, findGpus](const Worker::Job& job) { job.post([this, names = findGpus()] { offer(names); }); });
    };
    connect(&menu, &QMenu::aboutToShow, this, find, Qt::SingleShotConnection);
}

void GpuChoice::offer(const Names& names)
{
    // The choice of a card that has gone must be possible to take back.
    if (names.size() < 2 && !m_settings.gpu())
        return;
    m_menu.addSeparator();
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& title, std::optional<u32> number) {
        QAction* action = m_menu.addAction(QString(title).replace("&", "&&"), this, [this, title, number] {
            m_settings.setGpu(number);
            m_notices.post("gpu choice", {Notice::Tone::Hint, tr("“%1” applies when Unspool next starts.").arg(title)});
        });
        action->setCheckable(true);
        action->setChecked(number == m_settings.gpu());
        group->addAction(action);
    };
    add(tr("The Fastest GPU"), std::nullopt);
    for (u32 number = 0; number < names.size(); ++number)
        add(tr("GPU %1: %2").arg(number).arg(QString::fromStdString(names[number])), number);
}

} // namespace unspool
