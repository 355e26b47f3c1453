#pragma once

#include "app/document/Worker.h"

#include <QCoreApplication>

#include <string>
#include <vector>

class QMenu;

namespace unspool {

class NoticeBar;
class Settings;

/// Lets a menu offer the machine's GPUs, where there are several. The choice counts from the next start, since a
/// process keeps the card that it began with.
class GpuChoice : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::GpuChoice)

public:
    using Names = std::vector<std::string>;

    /// `findGpus` may be slow. It runs in the background, when the menu first opens.
    GpuChoice(QMenu& menu, Settings& settings, NoticeBar& notices, Names (*findGpus)());

private:
    void offer(const Names& names);

    QMenu& m_menu;
    Settings& m_settings;
    NoticeBar& m_notices;
    Worker m_finder{Worker::Exit::Abandon};
};

} // namespace unspool
