#include "widgets/search/SearchForm.h"

#include "decoder/search/Search.h"
#include "widgets/common/ErrorLine.h"
#include "widgets/common/Icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>
#include <array>

namespace unspool {
namespace {

/// The choice after the notations.
constexpr int kFileChoice = 3;
enum Places { EveryByte, AnyBit, Stride };

} // namespace

SearchForm::SearchForm(QWidget* parent)
    : QWidget(parent), m_notation(new QComboBox), m_text(new QLineEdit),
      m_browse(m_text->addAction(icon(Icon::Open), QLineEdit::TrailingPosition)), m_places(new QComboBox),
      m_stride(new QSpinBox), m_button(new QPushButton), m_error(new ErrorLine)
{
    m_notation->addItems({tr("Hex"), tr("Binary"), tr("Text"), tr("File")});
    m_notation->setAccessibleName(tr("How the patterns are written"));
    m_text->setAccessibleName(tr("Patterns"));
    m_text->setMaxLength(1 << 20);
    m_text->setMinimumWidth(10 * fontMetrics().horizontalAdvance('0'));
    m_browse->setText(tr("Choose a file of patterns"));
    m_places->addItems({tr("At every byte"), tr("At any bit"), tr("At a stride of")});
    m_places->setAccessibleName(tr("Where a match may start"));
    m_stride->setAccessibleName(tr("Stride in bytes"));
    m_stride->findChild<QLineEdit*>()->setAccessibleName(m_stride->accessibleName());
    m_stride->setToolTip(tr("Matches start at the multiples of this many bytes"));
    m_stride->setRange(1, SearchRequest::kLongestStride);
    m_stride->setValue(4);
    m_stride->setFixedWidth(11 * fontMetrics().horizontalAdvance('0'));

    auto* row = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_notation, m_text, m_places, m_stride, m_button})
        row->addWidget(widget, widget == m_text ? 1 : 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 5, 6, 0);
    column->setSpacing(4);
    column->addLayout(row);
    column->addWidget(m_error);
    setFocusProxy(m_text);
    setBusy(false);
    updateFields();

    for (QComboBox* box : {m_notation, m_places}) {
        connect(box, &QComboBox::currentIndexChanged, this, &SearchForm::updateFields);
        connect(box, &QComboBox::activated, this,
                [this] { (m_places->hasFocus() && m_stride->isVisible() ? m_stride : focusProxy())->setFocus(); });
    }
    connect(m_text, &QLineEdit::textChanged, this, [this] { setError({}); });
    for (QLineEdit* edit : {m_text, m_stride->findChild<QLineEdit*>()})
        connect(edit, &QLineEdit::returnPressed, this, &SearchForm::searchRequested);
    connect(m_browse, &QAction::triggered, this, &SearchForm::fileRequested);
    connect(m_button, &QPushButton::clicked, this, [this] { emit m_busy ? cancelRequested() : searchRequested(); });
}

SearchQuery SearchForm::query() const
{
    SearchQuery query{{}, m_text->text()};
    if (m_notation->currentIndex() != kFileChoice)
        query.notation = static_cast<Notation>(m_notation->currentIndex());
    query.stride = m_places->currentIndex() == Stride ? m_stride->value() : 1;
    query.anyBit = m_places->currentIndex() == AnyBit;
    return query;
}

void SearchForm::setQuery(const SearchQuery& query)
{
    m_notation->setCurrentIndex(query.notation ? valueOf(*query.notation) : kFileChoice);
    m_text->setText(query.text);
    m_places->setCurrentIndex(query.anyBit ? AnyBit : query.stride != 1 ? Stride : EveryByte);
    if (query.stride != 1)
        m_stride->setValue(static_cast<int>(query.stride));
}

void SearchForm::selectText()
{
    m_text->selectAll();
}

void SearchForm::setBusy(bool busy)
{
    m_busy = busy;
    m_button->setText(busy ? tr("Cancel") : tr("Search"));
    m_button->setMinimumWidth(std::max(m_button->minimumWidth(), m_button->sizeHint().width()));
}

void SearchForm::setError(const QString& text)
{
    m_error->setError(text);
    m_text->setAccessibleDescription(text);
}

QString SearchForm::error() const
{
    return m_error->text();
}

void SearchForm::updateFields()
{
    const std::array<QString, 4> examples{"1A CF FC 1D, 47 ?? 1?", "1110 1011 ??01, 101", "$GPGGA",
                                          tr("A file of patterns")};
    const std::array hints{tr("Hex digits, where ? is any digit. Commas part several patterns."),
                           tr("Any number of bits, where ? is any bit. Commas part several patterns."),
                           tr("Text in UTF-8, where \\? is any byte."),
                           tr("A pattern on each line: hex, or after bin: or text:")};
    const int choice = m_notation->currentIndex();
    m_text->setPlaceholderText(examples.at(choice));
    m_text->setToolTip(hints.at(choice));
    m_browse->setVisible(choice == kFileChoice);
    m_stride->setVisible(m_places->currentIndex() == Stride);
    setError({});
}

} // namespace unspool
