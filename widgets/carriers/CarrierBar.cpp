#include "widgets/carriers/CarrierBar.h"

#include "decoder/source/Carrier.h"
#include "widgets/carriers/CarrierForm.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

constexpr int kWidestNameDigits = 24;
constexpr qsizetype kMostListedParts = 30;

/// It gives way to its neighbours, and then elides its text.
QToolButton* makeButton(const QString& text = {})
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    button->setMinimumWidth(4 * button->fontMetrics().horizontalAdvance('0'));
    return button;
}

QString labelOf(const std::string& text)
{
    return QString::fromStdString(text).replace("&", "&&");
}

} // namespace

CarrierBar::CarrierBar(QWidget* parent)
    : QWidget(parent), m_name(new QLabel), m_linkRow(new QHBoxLayout), m_proposal(makeButton()),
      m_unitFraming(new QCheckBox(tr("Each unit is one packet"))), m_automatic(makeButton(tr("Automatic")))
{
    setAccessibleName(tr("Carriers"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_name->setTextFormat(Qt::PlainText);
    m_name->setMinimumWidth(1);
    m_name->setForegroundRole(QPalette::PlaceholderText);
    m_unitFraming->setMinimumWidth(3 * fontMetrics().horizontalAdvance('0'));
    m_unitFraming->setToolTip(tr("For packets that do not say how long they are"));
    m_automatic->setCheckable(true);
    m_automatic->setToolTip(tr("Recognise the carriers from the schema and the content"));

    QToolButton* more = makeButton(tr("Add"));
    more->setToolTip(tr("Add a carrier inside the last one"));
    more->setAutoRaise(true);
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    for (const Carrier* carrier : carriers()) {
        // Compression is known by the content alone.
        if (carrier->start != nullptr) {
            more->menu()->addAction(tr("%1: %2").arg(carrier->name, translated(Message(carrier->title))), this,
                                    [this, carrier] { add(*carrier); });
        }
    }

    auto* top = new QWidget;
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins(8, 3, 4, 3);
    row->setSpacing(4);
    row->addWidget(m_name);
    row->addLayout(m_linkRow);
    row->addWidget(more);
    row->addWidget(m_proposal);
    row->addStretch(1);
    row->addWidget(m_unitFraming);
    row->addSpacing(4);
    row->addWidget(m_automatic);
    stackWidgets(this, {top})->setContentsMargins(0, 0, 0, 1);
    setFocusProxy(more);
    setState({});

    connect(m_proposal, &QToolButton::clicked, this, [this] {
        closeForm();
        emit chainEdited(Chain(m_state.proposal));
    });
    connect(m_unitFraming, &QCheckBox::clicked, this, &CarrierBar::unitFramingChosen);
    connect(m_automatic, &QToolButton::clicked, this, [this] {
        closeForm();
        m_automatic->setChecked(true);
        emit automaticChosen();
    });
}

void CarrierBar::setState(const State& state)
{
    // The form stays with its carrier when the files' compression is put before it.
    if (m_form != nullptr && state.parts == m_state.parts && state.chain.size() >= m_state.chain.size() &&
        std::equal(m_state.chain.rbegin(), m_state.chain.rend(), state.chain.rbegin()))
        m_edited += state.chain.size() - m_state.chain.size();
    else
        closeForm();
    m_state = state;

    const int widest = kWidestNameDigits * fontMetrics().horizontalAdvance('0');
    m_name->setText(fontMetrics().elidedText(state.name, Qt::ElideMiddle, widest));
    const QStringList rest(state.parts.size() > kMostListedParts ? 1 : 0, "…");
    m_name->setToolTip(plainToolTip((state.parts.mid(0, kMostListedParts) + rest).join('\n')));
    const Chain further(
        std::mismatch(state.proposal.begin(), state.proposal.end(), state.chain.begin(), state.chain.end()).first,
        state.proposal.end());
    m_proposal->setVisible(!further.empty());
    m_proposal->setText(tr("Use %1").arg(labelOf(textOf(further))));
    m_proposal->setToolTip(
        plainToolTip(tr("These fit the data: %1").arg(QString::fromStdString(textOf(state.proposal)))));
    m_unitFraming->setChecked(state.unitFraming || unitsArePackets(state.chain));
    m_unitFraming->setEnabled(!unitsArePackets(state.chain) && (state.unitFraming || !state.chain.empty()));
    m_automatic->setChecked(state.isAutomatic && !state.unitFraming);
    updateLinks();
}

void CarrierBar::updateLinks()
{
    while (m_links.size() < std::ssize(m_state.chain)) {
        const auto position = static_cast<std::size_t>(m_links.size());
        QToolButton* link = makeButton();
        link->setCheckable(true);
        connect(link, &QToolButton::clicked, this, [this, position](bool checked) {
            if (checked)
                openForm(m_state.chain[position], position);
            else
                closeForm();
        });
        m_linkRow->addWidget(new QLabel("›"));
        m_linkRow->addWidget(link);
        m_links << link;
    }
    for (std::size_t i = 0; i < static_cast<std::size_t>(m_links.size()); ++i) {
        QToolButton* link = m_links[static_cast<qsizetype>(i)];
        link->setVisible(i < m_state.chain.size());
        m_linkRow->itemAt(2 * static_cast<int>(i))->widget()->setVisible(i < m_state.chain.size());
        if (i >= m_state.chain.size())
            continue;
        const Via& via = m_state.chain[i];
        link->setText(labelOf(via.text()));
        link->setToolTip(
            plainToolTip(translated(Message(via.carrier->title)) + '\n' + QString::fromStdString(via.text())));
        link->setChecked(m_form != nullptr && i == m_edited);
    }
}

void CarrierBar::add(const Carrier& carrier)
{
    openForm({&carrier}, m_state.chain.size());
    emit keysWanted(&carrier);
}

void CarrierBar::offerKeys(const Via& via)
{
    if (m_form == nullptr || m_form->isTouched() || &m_form->carrier() != via.carrier ||
        m_edited != m_state.chain.size())
        return;
    m_form->setKeys(via);
    m_form->apply();
}

void CarrierBar::openForm(const Via& via, std::size_t position)
{
    closeForm();
    m_edited = position;
    m_form = new CarrierForm(via);
    connect(m_form, &CarrierForm::edited, this, &CarrierBar::takeEdit);
    connect(m_form, &CarrierForm::removeRequested, this, &CarrierBar::removeEdited);
    connect(m_form, &CarrierForm::closeRequested, this, &CarrierBar::closeForm);
    layout()->addWidget(m_form);
    m_form->show();
    m_form->setFocus();
    updateLinks();
}

void CarrierBar::closeForm()
{
    if (m_form == nullptr)
        return;
    CarrierForm* form = std::exchange(m_form, nullptr);
    form->disconnect(this);
    form->hide();
    form->deleteLater();
    updateLinks();
}

void CarrierBar::takeEdit(const Via& via)
{
    if (m_edited < m_state.chain.size() && m_state.chain[m_edited] == via)
        return;
    m_state.chain.resize(std::max(m_state.chain.size(), m_edited + 1));
    m_state.chain[m_edited] = via;
    emit chainEdited(Chain(m_state.chain));
}

void CarrierBar::removeEdited()
{
    closeForm();
    if (m_edited >= m_state.chain.size())
        return;
    Chain chain = m_state.chain;
    chain.erase(chain.begin() + static_cast<std::ptrdiff_t>(m_edited));
    emit chainEdited(chain);
}

void CarrierBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(0, height() - 1, width(), 1, colors().line);
}

} // namespace unspool
