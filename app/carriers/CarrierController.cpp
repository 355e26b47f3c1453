#include "app/carriers/CarrierController.h"

#include "app/common/Language.h"
#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/shell/Workspace.h"
#include "decoder/source/Carrier.h"
#include "widgets/carriers/CarrierBar.h"
#include "widgets/carriers/CarrierForm.h"
#include "widgets/common/Wording.h"
#include "widgets/status/NoticeBar.h"

#include <QFileInfo>
#include <QMenu>

#include <tuple>
#include <utility>

namespace unspool {
namespace {

constexpr const char* kTopic = "carriers";

} // namespace

QString recordingName(const QStringList& paths)
{
    const QString first = QFileInfo(paths.value(0)).fileName();
    return paths.size() > 1 ? QString("%1 +%2").arg(first, countText(paths.size() - 1)) : first;
}

CarrierController::CarrierController(Document& document, Workspace& workspace, CarrierBar& bar, NoticeBar& notices,
                                     QMenu& viewMenu, QObject* parent)
    : QObject(parent), m_document(document), m_source(document.carrierSource()), m_bar(bar), m_notices(notices),
      m_show(viewMenu.addAction(tr("Ca&rriers")))
{
    m_show->setCheckable(true);
    m_show->setShortcut(tr("Ctrl+U"));
    bar.hide();
    workspace.addBusyFlag(
        [this] { return m_proposer.isBusy() || (m_bar.form() != nullptr && m_bar.form()->isBusy()); });
    update();

    connect(m_show, &QAction::toggled, &bar, &QWidget::setVisible);
    connect(&document, &Document::stateChanged, this, &CarrierController::update);
    connect(&m_source, &CarrierSource::foundChanged, this, &CarrierController::update);
    connect(&bar, &CarrierBar::chainEdited, this, &CarrierController::choose);
    connect(&bar, &CarrierBar::keysWanted, this, &CarrierController::proposeKeys);
    connect(&bar, &CarrierBar::automaticChosen, this, [this] { m_source.setChoice({}); });
    connect(&bar, &CarrierBar::unitFramingChosen, this, [this](bool chosen) {
        m_source.setChoice({m_source.choice().chain.value_or(m_source.found().chain), chosen});
    });
}

void CarrierController::keepChain()
{
    if (!m_source.choice().chain && !m_source.found().chain.empty())
        choose(m_source.found().chain);
}

void CarrierController::choose(const Chain& chain)
{
    m_source.setChoice({chain, m_source.choice().unitFraming && !chain.empty()});
}

void CarrierController::update()
{
    const QStringList& paths = m_document.streamSource().paths();
    const CarrierChoice& choice = m_source.choice();
    const Recognition& found = m_source.found();
    // The user's own chain is shown at once, though the one in force is still the last.
    const bool isCurrent = !choice.chain || m_source.foundFor() == choice.chain;
    m_bar.setState({recordingName(paths), paths, isCurrent ? found.chain : *choice.chain,
                    isCurrent && found.warning.empty() ? found.proposal : Chain(), !choice.chain, choice.unitFraming});

    if (std::exchange(m_paths, paths) != paths) {
        m_hadCarriers = false;
        m_show->setChecked(false);
    }
    const bool lacksUnits =
        m_document.state() == Document::State::Failed && m_document.layout() && m_document.layout()->needsUnits();
    if ((!found.chain.empty() || lacksUnits || (choice != CarrierChoice() && !paths.isEmpty())) &&
        !std::exchange(m_hadCarriers, true))
        m_show->setChecked(true);
    m_show->setEnabled(!paths.isEmpty());
    // It stays while the old result does, so that the window does not jump with each edit.
    if (m_document.state() != Document::State::Decoding || !m_document.index())
        m_notices.post(kTopic, notice());
}

Notice CarrierController::notice()
{
    const Recognition& found = m_source.found();
    if (!found.warning.empty() && !found.proposal.empty()) {
        const QString text = tr("The packets may lie in carriers. These fit the data: %1");
        return {Notice::Tone::Warning,
                text.arg(QString::fromStdString(textOf(found.proposal))),
                {{tr("Unwrap"), [this, chain = found.proposal] { choose(chain); }}}};
    }
    if (!found.warning.empty())
        return {Notice::Tone::Warning, inUserLanguage(found.warning)};
    const auto& stream = m_document.stream();
    if (found.chain.empty() || !stream || stream->size() > 0 || m_source.isUnwrapping() ||
        m_document.streamSource().isFollowing())
        return {};
    return {Notice::Tone::Warning, tr("The carriers give nothing. Check their keys, and what Problems lists as lost.")};
}

void CarrierController::proposeKeys(const Carrier* carrier)
{
    m_proposer.start([this, carrier, parts = m_document.streamSource().parts(),
                      outer = m_source.found().chain](const Worker::Job& job) {
        Via via{carrier};
        // Without a proposal the user fills in the form.
        std::ignore = failureOf([&] {
            if (carrier->propose == nullptr || parts.empty())
                return;
            const auto keys = carrier->propose(*Recording(parts).head(outer, nullptr, kMiB));
            if (keys && !keys->empty())
                via = parseChain(carrier->name + (':' + *keys)).front();
        });
        job.post([this, via] { m_bar.offerKeys(via); });
    });
}

} // namespace unspool
