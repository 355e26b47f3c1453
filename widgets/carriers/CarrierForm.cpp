#include "widgets/carriers/CarrierForm.h"

#include "decoder/source/Carrier.h"
#include "widgets/common/ElidedLabel.h"
#include "widgets/common/ErrorLine.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Wording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QShortcut>
#include <QToolButton>

namespace unspool {
namespace {

using Kind = CarrierKey::Kind;

constexpr int kTypingPauseMs = 400;
constexpr int kKeysPerRow = 4;

} // namespace

CarrierForm::CarrierForm(const Via& via, QWidget* parent)
    : QWidget(parent), m_carrier(*via.carrier), m_help(new ElidedLabel), m_error(new ErrorLine)
{
    auto* title = new ElidedLabel;
    title->setText(tr("%1: %2").arg(m_carrier.name, translated(Message(m_carrier.title))));
    auto* remove = new QToolButton;
    remove->setText(tr("Remove"));
    auto* close = new QToolButton;
    close->setIcon(icon(Icon::Close));
    close->setAutoRaise(true);
    close->setToolTip(tr("Close the form (Esc)"));
    close->setAccessibleName(close->toolTip());
    auto* top = new QHBoxLayout;
    top->addWidget(title, 1);
    top->addWidget(remove);
    top->addWidget(close);

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(8);
    grid->setColumnStretch(2 * kKeysPerRow, 1);
    for (const CarrierKey& key : m_carrier.keys) {
        QWidget* box = makeBox(key);
        box->setObjectName(key.name);
        box->setAccessibleName(key.name);
        box->setAccessibleDescription(translated(Message(key.help)));
        box->setToolTip(plainToolTip(box->accessibleDescription()));
        box->installEventFilter(this);
        const int row = static_cast<int>(m_boxes.size()) / kKeysPerRow;
        const int column = 2 * (static_cast<int>(m_boxes.size()) % kKeysPerRow);
        if (key.kind != Kind::Flag)
            grid->addWidget(new QLabel(key.name), row, column, Qt::AlignRight);
        grid->addWidget(box, row, column + 1);
        m_boxes << box;
    }
    m_help->setForegroundRole(QPalette::PlaceholderText);
    m_help->setHidden(m_boxes.isEmpty());
    m_error->setError({});

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(8, 0, 4, 3);
    rows->setSpacing(2);
    rows->addLayout(top);
    rows->addLayout(grid);
    rows->addWidget(m_help);
    rows->addWidget(m_error);
    setFocusProxy(m_boxes.value(0, close));
    setKeys(via);

    m_pause.setSingleShot(true);
    m_pause.setInterval(kTypingPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &CarrierForm::apply);
    connect(remove, &QToolButton::clicked, this, &CarrierForm::removeRequested);
    const auto finish = [this] {
        if (m_pause.isActive())
            apply();
        emit closeRequested();
    };
    connect(close, &QToolButton::clicked, this, finish);
    new QShortcut(Qt::Key_Escape, this, this, finish, Qt::WidgetWithChildrenShortcut);
}

QWidget* CarrierForm::makeBox(const CarrierKey& key)
{
    const auto choose = [this] {
        m_touched = true;
        apply();
    };
    if (key.kind == Kind::Flag) {
        auto* box = new QCheckBox(key.name);
        connect(box, &QCheckBox::clicked, this, choose);
        return box;
    }
    if (key.kind == Kind::Word) {
        auto* box = new QComboBox;
        box->addItems(QString(key.words).split('|'));
        connect(box, &QComboBox::activated, this, choose);
        return box;
    }
    auto* box = new QLineEdit;
    const int digits = key.kind == Kind::Text ? 30 : key.repeatable || key.kind == Kind::Hex ? 18 : 11;
    box->setMaximumWidth(digits * fontMetrics().horizontalAdvance('0'));
    box->setPlaceholderText(key.required ? tr("needed") : key.repeatable ? tr("any") : QString());
    connect(box, &QLineEdit::returnPressed, this, choose);
    connect(box, &QLineEdit::textEdited, this, [this] {
        m_touched = true;
        m_pause.start();
    });
    return box;
}

void CarrierForm::setKeys(const Via& via)
{
    for (qsizetype i = 0; i < m_boxes.size(); ++i) {
        const char* name = m_carrier.keys[i].name;
        if (auto* flag = qobject_cast<QCheckBox*>(m_boxes[i])) {
            flag->setChecked(via.has(name));
        } else if (auto* words = qobject_cast<QComboBox*>(m_boxes[i])) {
            words->setCurrentText(QString::fromStdString(via.word(name)));
        } else {
            QStringList values;
            for (const std::string& value : via.texts(name))
                values << QString::fromStdString(value);
            static_cast<QLineEdit*>(m_boxes[i])->setText(values.join(", "));
        }
    }
}

/// As on the command line.
QString CarrierForm::text() const
{
    static const QRegularExpression kSeparators(R"([,\s]+)");
    QStringList keys;
    for (qsizetype i = 0; i < m_boxes.size(); ++i) {
        const QString name = m_carrier.keys[i].name;
        if (const auto* flag = qobject_cast<const QCheckBox*>(m_boxes[i])) {
            if (flag->isChecked())
                keys << name;
        } else if (const auto* words = qobject_cast<const QComboBox*>(m_boxes[i])) {
            if (words->currentIndex() > 0)
                keys << name + '=' + words->currentText();
        } else {
            const QString typed = static_cast<const QLineEdit*>(m_boxes[i])->text();
            for (const QString& value : typed.split(kSeparators, Qt::SkipEmptyParts))
                keys << name + '=' + value;
        }
    }
    return m_carrier.name + (keys.isEmpty() ? QString() : ':' + keys.join(','));
}

void CarrierForm::apply()
{
    m_pause.stop();
    Chain chain;
    QString mistake;
    try {
        chain = parseChain(text().toStdString());
    } catch (const Error& error) {
        mistake = translated(error.message());
    }
    m_error->setError(mistake);
    if (!chain.empty())
        emit edited(chain.front());
}

bool CarrierForm::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn) {
        const auto* box = static_cast<const QWidget*>(watched);
        m_help->setText(tr("%1: %2").arg(box->accessibleName(), box->accessibleDescription()));
    }
    return false;
}

} // namespace unspool
