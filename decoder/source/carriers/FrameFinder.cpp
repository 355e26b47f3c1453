#include "decoder/source/carriers/FrameFinder.h"

#include "decoder/source/carriers/FrameLosses.h"

#include <utility>

namespace unspool {

u64 FrameFinder::take(const Input& in, UnitWriter& out)
{
    if (in.afterLoss || m_progress.streamEnded)
        interrupt(out);
    m_progress.streamEnded = false;

    const View view = viewOf(in);
    const u64 at = follow(view, (in.begin << m_shift) + m_progress.bit, in.end << m_shift, out);
    if (!in.ends) {
        m_progress.bit = at - (at >> m_shift << m_shift);
        return at >> m_shift;
    }

    const bool isSearching = m_progress.searchFrom != kLocked;
    const u64 rest = isSearching ? m_progress.searchFrom : at;
    if ((view.end - rest) >> m_shift != 0)
        lose(isSearching ? kNoFrame : kCutFrame, rest, view.end, out);
    m_progress = {.streamEnded = !in.isUnit};
    return in.end;
}

FrameFinder::View FrameFinder::viewOf(const Input& in) const
{
    return {in.data, (in.ends ? in.end : greater(in.end, in.ahead)) << m_shift, in.ends};
}

/// Takes the frames that end by the byte at `stop`, and returns where to go on.
u64 FrameFinder::follow(const View& view, u64 at, u64 stop, UnitWriter& out)
{
    while (at < stop && at + m_headerLength <= view.end) {
        u64 length = m_progress.searchFrom == kLocked ? lengthAt(view.data, at) : 0;
        if (length == 0) {
            const Start start = regainLock(view, at, stop, out);
            at = start.at;
            length = start.length;
            if (length == 0 || length == kUndecided)
                break;
        }

        const u64 next = at + length;
        const bool isWhole = next <= view.end && next >> m_shift <= stop >> m_shift;
        if (!isWhole && !view.ends)
            break;
        const Sequel sequel = sequelAt(view, next);
        const Frame frame{view.data, at, length, sequel == Sequel::OneHeader || sequel == Sequel::Sure};
        if (sequel != Sequel::Sure && !(isWhole && isIntact(frame))) {
            if (sequel == Sequel::Undecided)
                break;
            const Start rival = findStart(view, greater(at + 1, m_progress.rivalFrom), next, Claim::Rival);
            m_progress.rivalFrom = rival.at;
            if (rival.length == kUndecided || (rival.length == 0 && !isWhole))
                break;
            if (rival.length != 0) {
                lose(kCutFrame, at, rival.at, out);
                interrupt(out);
                at = rival.at;
                lockOn({view.data, at, rival.length, false});
                continue;
            }
        }
        takeFrame(frame, out);
        m_progress.hasFrames = true;
        at = next;
    }
    return at;
}

FrameFinder::Start FrameFinder::regainLock(const View& view, u64 at, u64 stop, UnitWriter& out)
{
    Start start{at, m_progress.searchFrom == kLocked ? confirmedLengthAt(view, at, Claim::Expected) : 0};
    if (start.length == 0) {
        if (m_progress.searchFrom == kLocked)
            m_progress.searchFrom = at++;
        start = findStart(view, at, stop, Claim::Searched);
    }
    if (start.length == 0 || start.length == kUndecided)
        return start;
    if (const u64 from = std::exchange(m_progress.searchFrom, kLocked); from != kLocked) {
        // The bits that fill up the input's first byte are no loss.
        if (m_progress.hasFrames || (start.at - from) >> m_shift != 0)
            lose(kNoFrame, from, start.at, out);
        interrupt(out);
    }
    lockOn({view.data, start.at, start.length, false});
    return start;
}

FrameFinder::Sequel FrameFinder::sequelAt(const View& view, u64 at) const
{
    // A header of a few bits turns up by chance, and two seldom do.
    for (const Sequel seen : {Sequel::None, Sequel::OneHeader}) {
        if (at + m_headerLength > view.end) {
            const bool fitsEnd = at <= view.end && (view.end - at) >> m_shift == 0;
            return !view.ends ? Sequel::Undecided : fitsEnd || seen == Sequel::OneHeader ? Sequel::Sure : seen;
        }
        const u64 length = lengthAt(view.data, at);
        if (length == 0) {
            const u64 confirmed = confirmedLengthAt(view, at, Claim::Expected);
            return confirmed == kUndecided ? Sequel::Undecided : confirmed != 0 ? Sequel::Sure : seen;
        }
        at += length;
    }
    return Sequel::Sure;
}

FrameFinder::Start FrameFinder::findStart(const View& view, u64 from, u64 to, Claim claim) const
{
    to = lesser(to, view.end + 1 - lesser(m_headerLength, view.end + 1));
    for (; from < to; ++from) {
        from = nextCandidate(view.data, from, to);
        if (from == to)
            break;
        if (const u64 length = confirmedLengthAt(view, from, claim); length != 0)
            return {from, length};
    }
    return {from, 0};
}

void FrameFinder::lose(const LossCause& cause, u64 from, u64 to, UnitWriter& out) const
{
    out.selectNone();
    out.lose(cause, {from >> m_shift, greater<u64>((to >> m_shift) - (from >> m_shift), 1)});
}

bool FrameFinder::startInside(Input& in)
{
    const Start start = findStart(viewOf(in), in.begin << m_shift, in.end << m_shift, Claim::Rival);
    if (start.length == 0 || start.length == kUndecided)
        return false;
    in.begin = start.at >> m_shift;
    m_firstBit = start.at - (in.begin << m_shift);
    m_progress = {.bit = m_firstBit, .hasFrames = true};
    return true;
}

bool FrameFinder::trusts(const Unwrapper& scout) const
{
    return m_progress.searchFrom == kLocked && m_progress.hasFrames &&
           m_progress.bit == static_cast<const FrameFinder&>(scout).m_firstBit;
}

void FrameFinder::catchUp(Unwrapper& scout)
{
    m_progress = static_cast<const FrameFinder&>(scout).m_progress;
}

} // namespace unspool
