#include "app/commands/DecodeCommands.h"

#include "app/document/Document.h"
#include "app/shell/Menus.h"
#include "decoder/job/GpuInfo.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Wording.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

#include <array>

namespace unspool {

DecodeCommands::DecodeCommands(Document& document, Settings& settings, NoticeBar& notices, const Menus& menus,
                               QObject* parent)
    : QObject(parent), m_document(document)
{
    QMenu& menu = menus.file;
    StreamSource* stream = &document.streamSource();
    menu.addSeparator();
    m_reload = menu.addAction(icon(Icon::Reload), tr("Re&load"), tr("F5"), stream, &StreamSource::reload);
    m_follow = menu.addAction(icon(Icon::Follow), tr("&Follow the File as It Grows"), tr("Ctrl+T"), stream,
                              &StreamSource::setFollowing);
    m_follow->setCheckable(true);
    m_cancel = menu.addAction(tr("Cancel &Decoding"), tr("Ctrl+."), &document, &Document::cancel);
    QMenu& backends = *menu.addMenu(tr("&Backend"));
    addBackends(backends);
    m_gpus.emplace(backends, settings, notices, gpuNames);
    menus.toolBar.addActions({m_reload, m_follow});

    connect(&document, &Document::stateChanged, this, &DecodeCommands::updateActions);
    connect(stream, &StreamSource::changed, this, &DecodeCommands::updateActions);
    updateActions();
}

void DecodeCommands::addBackends(QMenu& menu)
{
    menu.setToolTipsVisible(true);
    m_backends = new QActionGroup(this);
    const std::array titles{tr("&Automatic"), tr("&Dictionary (the Baseline)"), tr("&Single Thread"),
                            tr("All &Threads"), tr("&CUDA")};
    for (size_t i = 0; i < titles.size(); ++i) {
        QAction* action =
            menu.addAction(titles.at(i), this, [this, i] { m_document.setBackend(static_cast<Backend>(i)); });
        action->setCheckable(true);
        m_backends->addAction(action);
    }
}

void DecodeCommands::updateActions()
{
    const StreamSource& stream = m_document.streamSource();
    m_reload->setEnabled(!stream.path().isEmpty());
    m_follow->setEnabled(!stream.path().isEmpty());
    m_follow->setChecked(stream.isFollowing());
    m_cancel->setEnabled(m_document.state() == Document::State::Decoding);
    m_backends->actions().at(valueOf(m_document.options().backend))->setChecked(true);
    if (const auto& gpu = m_document.gpu()) {
        QAction* cuda = m_backends->actions().at(valueOf(Backend::Cuda));
        cuda->setEnabled(gpu->usable);
        cuda->setToolTip(plainToolTip(gpu->usable ? QString::fromStdString(gpu->name) : translated(gpu->reason)));
    }
}

} // namespace unspool
