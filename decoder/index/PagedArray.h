#pragma once

#include "decoder/base/HostDevice.h"

#include <memory>
#include <vector>

namespace unspool {

/// An array that grows at its end and is cheap to copy: copies share all full pages but the last few.
template <class T>
class PagedArray {
public:
    u64 size() const { return m_pages.size() * kPageItems + m_open.size(); }
    u64 bytes() const { return size() * sizeof(T); }

    const T& operator[](u64 index) const
    {
        const u64 sealed = m_pages.size() * kPageItems;
        return index < sealed ? (*m_pages[index / kPageItems])[index % kPageItems] : m_open[index - sealed];
    }

    /// An item that seal() has left open to change.
    T& change(u64 index) { return m_open[index - m_pages.size() * kPageItems]; }

    void append(const T& item) { m_open.push_back(item); }

    /// Promises that items before `index` stay as they are.
    void seal(u64 index)
    {
        auto from = m_open.begin();
        for (; (m_pages.size() + 1) * kPageItems <= index; from += kPageItems)
            m_pages.push_back(std::make_shared<const std::vector<T>>(from, from + kPageItems));
        m_open.erase(m_open.begin(), from);
    }

    void truncate(u64 count)
    {
        if (count < m_pages.size() * kPageItems) {
            m_open = *m_pages[count / kPageItems];
            m_pages.resize(count / kPageItems);
        }
        m_open.resize(count - m_pages.size() * kPageItems);
    }

    /// The number of leading items for which `holds` is true.
    template <class Predicate>
    u64 partitionPoint(Predicate holds) const
    {
        u64 low = 0;
        for (u64 high = size(); low < high;) {
            const u64 middle = low + (high - low) / 2;
            if (holds((*this)[middle], middle))
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }

private:
    static constexpr u32 kPageItems = 2048;

    std::vector<std::shared_ptr<const std::vector<T>>> m_pages;
    std::vector<T> m_open;
};

} // namespace unspool
