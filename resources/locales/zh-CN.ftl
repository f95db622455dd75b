app-name = 扫雷

## Boards

level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
level-small = 小
level-medium = 中
level-large = 大
level-custom = 自定义
level-in-mode = { $level }（{ $mode }）
mode-title = 模式
mode-classic = 经典
mode-no-guess = 无猜
mode-fair = 公平
mode-classic-explained = 随机布雷，有时需要运气。
mode-no-guess-explained = 无论从哪里开始，只靠推理就能完成。
mode-fair-explained = 随机布雷，但不得不猜的时候绝不会踩雷。
mode-note = 每种模式有各自的排行榜。切换模式会开始新游戏。
board = { $width } × { $height }，{ $mines } 颗雷
category = { $level }：{ $board }
place = 第 { $row } 行第 { $column } 列
challenge = 须在 { $limits } 之内获胜。
moves = { $count } 步
both = { $first }、{ $second }
progress = 已翻开 { $percent }%，用时 { $time }
date = { $year }年{ $month }月{ $day }日

## Actions

new-game = 新游戏
best-times = 排行榜
menu = 菜单
settings = 设置
help = 规则与按键
custom-board = 自定义雷区
pause = 暂停
resume = 继续
take-back = 找回上一局
undo = 撤销
undo-move = 撤销这一步
undo-explained = 撤销踩雷的一步并继续，不计排名
again = 重试
again-board = 重玩这一局
again-explained = 重玩输掉的这一局，不计排名
unfinished-games = 未完成的对局
cancel = 取消
fewer-mines = 减少雷数
fair-mode = 公平模式
back = 返回
more = 详情
dismiss = 知道了
quit = 退出
with-key = { $action }（{ $key }）

## The game screen

flags-placed = 已插旗 { $flags } 面，共 { $mines } 颗雷
moves-left = 剩余步数：{ $count }
status-ready = 准备就绪
status-ready-detail = 点开任意一格，第一格一定安全。
status-how-to-play = 单击翻开格子，数字表示周围有几颗雷。右键给雷插旗。翻开所有安全的格子即可获胜。
status-set-aside = 上一局已保留，误点了还能找回。
status-unranked = { $status }（不计排名）
status-playing = 游戏中
status-paused = 已暂停
status-paused-detail = 单击雷区或按 P 继续。
status-offered = 未完成的对局已原样保留。
status-same-board = 重玩同一局，起始格已标出。
status-laying = 正在寻找无需猜测的布局…
status-judging = 正在判定这次猜测…
status-off-the-clock = 等待的时间不计入用时。
status-no-layout = 没有找到无猜布局
status-no-layout-detail = 试过的布局都需要猜测。
status-no-verdict = 这次猜测太难判定，雷没有移动。
status-won = 你赢了
status-won-best = 新纪录！
status-won-rank = 你赢了：第 { $rank } 名
status-won-slower = 未进入前十，纪录是 { $best }。
status-lost = 你输了
lost-time = 时间用完了
lost-moves = 步数用完了
cleared = 已翻开 { $opened } / { $safe } 个安全格。
unranked-known-layout = 不计排名：布局已知。
unranked-undo = 不计排名：撤销过一步。
unranked-saved = 不计排名：存档文件含有雷的位置。
unranked-way = 不计排名：看过路线。
unranked-odds = 不计排名：看过概率。
unranked-hint = 不计排名：看过提示。
unranked-copied = 不计排名：复制过局面。
unranked-one-click = 不计排名：一击获胜。
your-name = 你的名字

## Aids

aid-hint = 提示
aid-hint-explained = 显示提示，本局不再计排名
aid-hint-question = 显示提示？
aid-odds = 概率
aid-odds-explained = 显示概率，本局不再计排名
aid-odds-question = 显示概率？
aid-show = 显示
aid-odds-hide = 隐藏概率
aid-odds-legend = 数字是有雷的百分比，最佳的一步带有方框。
aid-odds-approximate = 近似值：局面太复杂，无法精确计算。0 和 100 仍是确定的。
aid-odds-working = 正在计算概率…
aid-copy = 复制局面
aid-copy-question = 复制局面？
aid-copy-yes = 复制
aid-copied = 局面已复制
aid-copied-detail = 已按 .mine 格式放入剪贴板。
aid-cost = 本局将不再计排名，且无法恢复。

## Hints

sentences = { $first }{ $second }
technique-one-number = 单个数字
technique-two-numbers = 两个数字
technique-pattern = { $digits } 定式
technique-mine-count = 剩余雷数
technique-cases = 假设法
topic-hidden = 隐藏的 { $digits } 定式
topic-if-mine = 假如 X 是雷？
topic-if-safe = 假如 X 不是雷？
topic-wrong-flag = 有一面旗插错了
topic-no-proof = 没有必定安全的格子
topic-unsure = 局面太复杂，无法判断
look-one-number = { $count ->
        [1] 看带框的数字，数一数它周围有几颗雷。
       *[other] 逐个看带框的数字，先从周围未翻开格必定全是雷的那个看起。
    }
look-together = 看带框的数字，以及它们共有的未翻开格。
look-hidden = 看带框的数字。减去已经确定的雷，它们就是 { $digits }。
look-mine-count = { $count ->
        [0] 数一数还剩几颗雷。
       *[other] 数一数还剩几颗雷。带框的数字要用掉几颗？
    }
look-cases = 看带框的数字。假设它们旁边某一格是雷，看看会怎样。
look-wrong-flag = { $count ->
        [0] 数一数还剩几颗雷，这与你的一面旗不符。
       *[other] 看带框的数字，它与你的一面旗不符。
    }
needs = { " " }{ $count } 颗雷
needs-more = 另外 { $count } 颗雷
why-full = { $count ->
        [0] { $a } 是空白，周围没有雷。
       *[other] { $a } 周围的 { $count } 颗雷都已找到。
    }
why-tight = { $a } 需要{ $needs }，而能放雷的只有 { $count } 格。
why-all-tight = 每个带框的数字，周围未翻开的格子都正好与雷数一样多。
why-inside = { $a } 需要的{ $needs }就在斜纹格里，而斜纹格都挨着 { $b }。
why-surplus = { $b } 需要{ $other }，但 { $a } 只允许斜纹格里有 { $few } 颗。
why-one-two-one = { $b } 需要两颗雷，{ $a } 和 { $c } 各只允许一颗，所以两颗雷必须分开，正对 { $a } 和 { $c }。
why-one-two-two-one = { $a } 和 { $d } 各只允许一颗雷，{ $b } 和 { $c } 要凑够两颗，正对它们的两格必须都是雷。
why-none-left = 所有的雷都已找到。
why-no-room = 还剩 { $left } 颗雷，未确定的格子也只剩这么多。
why-all-taken = 只剩 { $left } 颗雷，带框的数字要求它们全在斜纹格里。
why-few-taken = 还剩 { $left } 颗雷，而斜纹格里只有 { $taken } 颗。
why-at-least = 斜纹格无论怎么放雷，带框的数字都会用完剩下的 { $left } 颗。
why-suppose-mine = 假设 X 这一格是雷，接下来看看会怎样。
why-suppose-safe = 假设 X 这一格不是雷，接下来看看会怎样。
why-not-mine = X 若是雷，就会出现矛盾。
why-not-safe = X 若不是雷，就会出现矛盾。
why-guess = 只能猜了。标出的格子胜算最大，它有雷的概率是 { $percent }%。
why-undecided = 教练无法判断有没有安全的格子，也许是有的。
why-cleared = 剩下的格子全是雷。
so-all-safe = 它周围的 { $count } 格是安全的。
so-others-safe = 所以 { $a } 周围其余的 { $count } 格是安全的。
so-met = { $a } 的雷因此够了，它其余的 { $count } 格是安全的。
so-others-mines = 所以 { $a } 其余的 { $count } 格一定是雷。
so-all-mines = 所以这 { $count } 格是雷。
so-pattern-safe = 其余 { $count } 格是安全的。
so-rest-safe = 所以其余 { $count } 格是安全的。
so-rest-mines = 所以其余 { $count } 格是雷。
so-safe = 所以 X 是安全的。
so-mine = 所以 X 是雷。
so-wrong-flag = 所以打叉的旗下面没有雷。
if-full = 那么 { $a } 的 { $count } 颗雷就齐了，
if-tight = 那么 { $a } 需要{ $needs }，却只剩 { $count } 格，
if-inside = 那么 { $a } 需要的{ $needs }就在斜纹格里，而斜纹格都挨着 { $b }，
if-surplus = 那么 { $b } 需要{ $other }，但 { $a } 只允许斜纹格里有 { $few } 颗，
then-others-safe = { $a } 其余的 { $count } 格就会是安全的。
then-met = { $a } 其余的 { $count } 格就会是安全的。
then-others-mines = { $a } 其余的 { $count } 格就会是雷。
then-all-mines = 这 { $count } 格就会是雷。
clash-too-many = 可这样 { $a } 周围就有 { $count } 颗雷，太多了。
clash-too-few = 可这样 { $a } 需要{ $needs }，却{ $room ->
        [0] 没有格子可放了。
       *[other] 只剩 { $room } 格。
    }
clash-overflow = 可这样 { $b } 要求斜纹格里至少有 { $least } 颗雷，而 { $a } 只允许 { $few } 颗。
clash-over-count = 可这样需要的雷就比剩下的还多了。
clash-no-way = 那么斜纹格无论怎么放雷，都无法同时满足带框的数字。
clash-no-way-counted = 那么剩下的雷无论怎么放，都无法同时满足带框的数字。
legend-numbers = 带框
legend-shaded = 斜纹格
legend-safe = 安全
legend-mines = 雷
legend-would-be-safe = 会是安全的
legend-would-be-mines = 会是雷
legend-guess = 标出的格子
hint-working = 正在思考…
hint-why = 为什么？
hint-next = 下一步
hint-previous = 上一步
hint-close = 关闭提示
hint-open = { $count ->
        [one] 翻开它
       *[other] 翻开
    }
hint-unflag = 拔掉旗
hint-show-why = 看看为什么

## Review

fault-lost = 你输了。
fault-mine = 这颗雷是能推出来的
fault-needless = 其实不用猜
fault-risky = 有更稳的猜法
fault-luck = 只是运气不好
fault-safe-cells = 打勾的 { $count } 格必定安全。
judged-risk = 那一格有雷的概率是 { $percent }%。
judged-proven = 随后翻开的格子是必定安全的。
judged-blunder = 从已有的数字就能看出，那一格一定是雷。
judged-unknown = 局面太复杂，无法判断那一步是不是猜的。
judged-needless = 当时有必定安全的格子。
judged-forced = 当时只能猜，也没有明显更稳的选择。
judged-safer = 当时只能猜，但标出的格子只有 { $percent }%。
judged-wait = 停顿了 { $seconds } 秒。
verdict-hesitation = 长考
verdict-forced = 不得不猜
verdict-needless = 不必要的猜测
verdict-blunder = 失误
verdict-unknown = 无法判断
review-game = 复盘
review-leave = 录像
review-working = 正在复盘…
review-previous = 上一个标记
review-next = 下一个标记
review-begin = 逐个查看
review-accuracy = 准确率 { $percent }
review-sound = 共 { $judged } 步，其中 { $sound } 步合理。
review-luck = 猜了 { $guesses } 次，猜对 { $survived } 次，平均运气是 { $expected } 次。
review-no-luck = 没有靠运气。
review-empty = 本局无可复盘的内容
review-empty-detail = 第一次点击之后没有再翻开格子。
review-legend = 时间轴上，叉是失误，三角是不必要的猜测，圆点是不得不猜，竖条是长考。

## Learning

learn-title = 学习
learn-to-play = 学习玩法
learn-first = 入门课
learn-first-detail = 两分钟，在真实的雷区上学会规则
learn-techniques = 推断安全格的方法
learn-lesson = 课程
learn-start = 开始
learn-practise = 练习
learn-untried = 还没有练习过
learn-tally = 答对 { $right } / { $answers }
learn-tally-timed = 答对 { $right } / { $answers }（{ $percent }），平均 { $seconds } 秒
learn-mistakes = 我的错题
learn-mistakes-none = 本可避免的败局，会在这里变成错题。
learn-mistakes-due = 有 { $count } 道错题待做
learn-mistakes-later = 下一道将在 { $date } 出现。
lesson-step = 第 { $part } 步，共 { $whole } 步
lesson-example = 例题
learn-mistakes-left = 还剩 { $count } 道
lesson-open = 翻开格子
lesson-open-detail = 有些格子下面藏着雷，翻开其余所有格子就赢了。先单击打勾的格子。
lesson-numbers = 看懂数字
lesson-numbers-detail = 数字表示周围八格里有几颗雷，所以 A 的八格里有一颗。空白格周围没有雷，会自动翻开。
lesson-flag = 给雷插旗
lesson-flag-detail = A 的八格已翻开七格，所以斜纹格就是雷。右键单击它（或按 F）插上旗。
lesson-deduce = 找出安全格
lesson-deduce-detail = 这个 1 的雷就在你的旗下面，所以它旁边另一个未翻开的格子是安全的。翻开它。
lesson-chord = 一次翻开多格
lesson-chord-detail = 新的 1 也挨着你的旗，所以打勾的格子全都安全。单击这个 1 就能把它们一起翻开。
lesson-finish = 现在把它扫完
lesson-finish-detail = 先找周围未翻开格必定全是雷的数字，插上旗；再找雷已找齐的数字，翻开它周围。
lesson-blast = 踩到雷了
lesson-blast-detail = 正式游戏到这里就结束了。撤销这一步再试，想不出来可以看提示。
lesson-done = 这一课完成了
lesson-done-first = 这就是全部规则。单个数字不够用时，后面的课程会教你怎么办。
lesson-done-detail = 多练一练，直到一眼就能看出来。
lesson-next = 下一课
lesson-your-turn = 轮到你了
lesson-one-number = 数字周围的雷找齐了，它其余的格子就是安全的。一局里大多数格子都靠这一条。
lesson-one-one = 并排的两个 1 常常共用一颗雷。其中一个多挨着的格子就是安全的。
lesson-one-two = 并排的 1 和 2 最多共用一颗雷。所以 2 外侧的格子是雷，1 外侧的格子安全。
lesson-two-numbers = 任何两个有共用格的数字都可以比较。想一想共用的格子里能有几颗雷。
lesson-one-two-one = 沿着一排未翻开的格子，1–2–1 只有一种解：雷正对两个 1，其余都安全。
lesson-one-two-two-one = 沿着一排未翻开的格子，1–2–2–1 只有一种解：雷正对两个 2，其余都安全。
lesson-mine-count = 快结束时，上方的剩余雷数也是线索。如果数字用完了剩下的雷，其余格子就都安全。
lesson-cases = 别的办法都不行时，假设某一格是雷，顺着推下去。如果出现矛盾，那一格就是安全的。
practice-find-safe = 找出一个安全格
practice-find-safe-detail = 翻开一个你能证明安全的格子。可以插旗做记号。
practice-find-mine = 找出一颗雷
practice-find-mine-detail = 你曾在这里踩到一颗本可推出的雷。看带框的数字，给一定是雷的格子插旗。
practice-recalled-detail = 你曾在这个局面（已翻转）猜过。翻开一个你能证明安全的格子。
practice-right = 答对了！
practice-helped = 看了提示，不算答对
lesson-astray = 先别点那里
lesson-astray-flag = 请右键单击斜纹格
practice-guess = 这一步是猜的
practice-wrong-mine = 不对，那是雷
practice-wrong-safe = 不对，那一格是安全的
practice-guess-detail = 那一格推不出来，打勾的 { $count } 格才推得出来。
practice-guess-mine-detail = 那一格推不出来，标出的雷才推得出来。
practice-next = 下一题
practice-over = 暂时没有错题了
practice-help = 这里的练习都不计排名。翻开的第一格就是你的答案，看提示算作答错。

## The result

result-board = 雷区
result-time = 用时
result-opened = 已翻开的安全格
result-of = { $part } / { $whole }
result-moves = 有效步数
result-limits = 限制
result-aids = 继续玩这一局不计排名，这次失败仍然算数。
result-best = 最佳成绩
result-no-best = 暂无

## Statistics

stat-bbbv = 3BV
stat-bbbv-meaning = 只用左键完成这一局所需的最少点击数
stat-speed = 3BV/s
stat-speed-meaning = 速度：每秒完成的 3BV
stat-efficiency = 效率
stat-efficiency-meaning = 每次点击完成的 3BV，善用双击可超过 100%
stat-clicks = 点击
stat-clicks-meaning = 左键、右键和双击（翻开周围）的次数
stat-openings = 空
stat-openings-meaning = 点一下就能翻开的空白区域
stat-islands = 岛
stat-islands-meaning = 不挨着空白的成片数字
stat-zini = ZiNi
stat-zini-meaning = 配合插旗和双击时最少点击数的估计
stat-style = 风格
stat-style-meaning = 没有给任何雷插过旗即为盲扫
stat-no-flags = 盲扫
stat-with-flags = 标雷
stat-estimate = 预计用时
stat-estimate-meaning = 按这个速度完成整局所需的时间
ending-won = 获胜
ending-lost = 失败
ending-abandoned = 放弃

## The viewer

viewer-watch = 观看录像
viewer-play = 播放
viewer-step-back = 后退一步
viewer-step-forward = 前进一步
viewer-slower = 减速
viewer-faster = 加速
viewer-play-board = 自己玩这局
viewer-play-board-explained = 从头玩这一局，不计排名
viewer-play-on = 从这里玩
viewer-play-on-explained = 从这里接着玩，不计排名
viewer-export = 导出…
viewer-whole = { $ending }，用时 { $time }
viewer-mines-meaning = 雷数减去旗数
viewer-position = 局面（不含雷的位置）
viewer-conflict = 这是不可能的局面：带框的数字互相矛盾。
viewer-wrong-count = 这是不可能的局面：数字与雷数不符。
export-evf = 供元扫雷等播放器使用的录像
export-rawvf = 纯文本录像
export-own = 供本游戏使用的无损录像
export-mbf = 供 Arbiter 使用的布局
export-mine = 供 JSMinesweeper 使用的布局
export-note = 排名网站无法验证这些文件。

## Progress and history

progress-title = 统计
progress-games = 局数
progress-wins = 胜局
progress-rate = 胜率
progress-best = 最佳用时
progress-average = 平均用时
progress-streak = 当前 / 最长连胜
progress-avoidable = 本可避免的败局
progress-missed = 最常漏看
progress-times = 每次获胜的秒数及趋势
progress-speeds = 每次获胜的 3BV/s 及趋势
progress-empty = 还没有计排名的对局
progress-empty-detail = 胜率、连胜和用时会显示在这里。
progress-no-wins = 还看不出趋势
progress-no-wins-detail = 赢下两局后，这里会显示用时和速度的图表。
progress-summary = 计排名的对局：{ $games }，胜率：{ $rate }，最长连胜：{ $streak }，最佳用时：{ $best }，平均：{ $average }
history-title = 历史记录
history-all = 所有结果
history-any-board = 所有难度
history-any-mode = 所有模式
history-none = 还没有对局
history-starred = 收藏
history-result = 结果
history-unranked = 不计排名
history-star = 收藏，永久保留录像
history-unstar = 取消收藏
history-empty = 没有这样的对局
history-empty-detail = 玩过的每一局都会列在这里。
history-kept = 所有胜局和收藏的对局，以及最近 { $losses } 次失败，都保留录像。
history-export-csv = 导出 CSV
history-export-json = 导出 JSON
history-import = 导入
history-imported = 已添加 { $count } 局
history-imported-detail = 已有的对局不会重复添加。
history-damaged = 跳过了 { $count } 行损坏的记录，第一处在第 { $line } 行。
history-newer = 跳过了 { $count } 行来自更新版本的记录。

## The custom form

custom-width = 宽度
custom-height = 高度
custom-mines = 雷数
custom-density = 密度 { $percent }%
custom-density-guide = 初级为 12.3%，中级为 15.6%，高级为 20.6%。
custom-challenge = 挑战
custom-time-limit = 时间限制（秒）
custom-move-limit = 步数限制
custom-no-limit = 不限
custom-typical = 这样的雷区通常需要点击 { $clicks } 次，用“翻开周围”可以更少。
custom-ranking = 排名网站的初级：8 × 8，10 颗雷
custom-play = 开始
invalid-width = 宽度须为 1 到 { $most } 之间的数字。
invalid-height = 高度须为 1 到 { $most } 之间的数字。
invalid-limit = 限制须为 1 到 { $most } 之间的数字，或留空。
invalid-single-cell = 雷区至少需要两格。
invalid-mines = 这个大小的雷区可放 1 到 { $most } 颗雷。

## Best times

scores-player = 玩家
scores-time = 用时
scores-date = 日期
scores-empty = 还没有成绩
scores-empty-detail = 获胜后，最快的十次成绩会显示在这里。
scores-paused = 中途暂停过
scores-clear = 清空…
scores-clear-question = 永久删除这 { $count } 条成绩？
scores-clear-yes = 删除
scores-clear-no = 保留

## Settings

settings-play = 玩法
settings-look = 外观
settings-first-click = 第一次点击
settings-first-opening = 翻开一片
settings-first-safe = 仅保证安全
settings-question-marks = 问号标记
settings-click-chords = 单击数字即翻开周围
settings-pause-unfocused = 窗口失去焦点时暂停
settings-theme = 主题
settings-system = 跟随系统
settings-light = 浅色
settings-dark = 深色
settings-language = 语言
settings-english = English
settings-chinese = 简体中文
settings-zoom = 缩放

## The maze

maze-title = 迷宫
maze-enter = 迷宫游戏
maze-leave = 回到扫雷
maze-new = 新迷宫
maze-custom = 自定义迷宫
maze-category = 迷宫（{ $level }）：{ $width } × { $height }
maze-sides = 每条边须为 { $least } 到 { $most } 之间的数字。
maze-steps = 已走的步数
maze-ready = 找到通往旗子的路
maze-how-to-play = 用方向键或 W、A、S、D 行走，也可以沿通道单击。
maze-paused-detail = 单击迷宫或按 P 继续。
maze-solved = 恭喜！走了 { $steps } 步，最短 { $fewest } 步
maze-rank = 第 { $rank } 名
maze-show-way = 显示路线
maze-hide-way = 隐藏路线
maze-way-explained = 显示最短路线，本局不再计排名
maze-no-display = 没有可以打开窗口的显示器。请在桌面环境中启动，或加上 --print 以文字形式输出迷宫。

## Skins

skin-title = 皮肤
skin-standard = 标准
skin-retro = 复古
skin-high-contrast = 高对比度
skin-own-guide = 自制皮肤是一个装有 PNG 或 SVG 图块的文件夹，放在：
skin-copy = 复制以修改
skin-copied = 副本已就绪，可以修改了
skin-not-copied = 未能复制皮肤
skin-faults = 部分图块改用内置图块
skin-fault = { $name }：{ $cause }
skin-no-tiles = 里面没有图块，例如 covered.png 或 open-1.svg。
skin-too-many-bytes = 超过了 { $most } MB。
skin-too-many-pixels = 边长超过了 { $most } 像素。
skin-too-many-tags = 标签超过了 { $most } 个。
skin-broken = 已损坏（{ $detail }）。

## Files

file-open = 打开文件…
file-save = 存为文件…
file-save-unranks = 存为文件（本局不再计排名）…
file-open-title = 打开存档或录像
file-save-title = 保存对局（本局不再计排名）
file-save-page = 存为文件
file-open-action = 打开
file-save-action = 保存
file-filter-ours = 扫雷文件
file-export-replay = 导出录像
file-export-history = 导出历史记录
file-import-history = 导入历史记录
file-exported = 已导出
file-nothing-to-export = 录像已经关闭。
file-filter-all = 所有文件
file-no-dialog = 这个系统没有文件对话框，请输入文件的路径。
file-path = 文件路径
file-open-note = 也可以把文件拖到窗口上。
file-save-note = 保存后，本局和存档都不计排名。
file-saved = 已保存，本局不再计排名
file-not-saved = 没有保存
file-nothing-to-save = 只有进行中的对局才能保存。
flaw-empty = 文件是空的。
flaw-too-large = 超过了存档的上限 { $most } MB。
flaw-not-a-save = 这不是存档。
flaw-truncated = 文件不完整，缺少结尾。
flaw-malformed = 文件已损坏（{ $detail }）。
flaw-impossible = 这是不可能的对局：{ $cause }
flaw-rows = 各行与雷区大小不符，或含有未知字符。
flaw-mine-count = 布局中的雷数与标明的不同。
flaw-contradiction = { $cell }已翻开的格子与布局矛盾。
flaw-not-under-way = 它尚未开始，或已经获胜。
flaw-first-cell = 起始格是雷，或在雷区之外。
flaw-moves = 步数与已翻开的格子或步数限制不符。
flaw-time = 用时超过了限制。

## The terminal

terminal-no-display = 没有可以打开窗口的显示器，改在终端中游戏。
terminal-welcome = 请选择雷区，或输入 beginner、intermediate、expert。直接回车则使用括号中的数字。
terminal-offer = 有一局尚未完成。输入 resume 继续，或输入 games 查看列表。
terminal-ask-width = 宽度 [{ $usual }]：
terminal-ask-height = 高度 [{ $usual }]：
terminal-ask-mines = 雷数 [{ $usual }]：
terminal-mines = 剩余雷数：{ $count }
terminal-time = 用时：{ $time }
terminal-time-left = 剩余时间：{ $time }
terminal-moves = 剩余步数：{ $count }
terminal-start = 起始格在{ $cell }，以 + 标出。
terminal-legend = 图中 * 是雷，X 是踩中的雷，! 是插错的旗，+ 是打勾的格子。
terminal-how-to-play = 输入行号和列号翻开格子：3 5。插旗：f 3 5。更多命令：help。
terminal-opened = 翻开了 { $count } 格。{ $cell }的数字是 { $clue }。
terminal-flagged = 已在{ $cell }插旗。
terminal-questioned = 已在{ $cell }标上问号。
terminal-unmarked = 已取消{ $cell }的标记。
terminal-is-open = { $cell }已翻开，不能标记。
terminal-is-flagged = { $cell }插着旗，请先用 f 取消。
terminal-no-chord = { $cell }周围没有可翻开的格子：旗数须与数字相等，且还有未翻开的格子。
terminal-unknown = 没有这个命令。请输入行号和列号（3 5）、f 3 5 插旗，或 help。
terminal-too-long = 这一行超过了 { $most } 字节。
terminal-off-board = 超出了雷区：行号为 1 到 { $rows }，列号为 1 到 { $columns }。
terminal-no-file = 请加上文件名，例如：save game.minesave
terminal-no-name = 请加上名字，例如：name 小明
terminal-no-mode = 请加上模式：mode classic、mode no-guess 或 mode fair。
terminal-no-layout = 没有找到无猜布局。请用 new 减少雷数，或输入 mode fair。
terminal-window-only = 这个文件是录像或局面，只能在窗口中查看。
terminal-hint-more = 输入 hint 继续。
terminal-hint-legend = 图中 ~ 是斜纹格，+ 是安全格，* 是雷。格子按“行,列”列出。
terminal-no-hint = 请先翻开任意一格，第一格总是安全的。
terminal-why = 输入 hint 看看为什么。
terminal-over = 本局已结束。输入 new 再来一局。
terminal-no-loss = 只有输掉的对局才能重玩。
terminal-no-undo = 只有踩雷的一步才能撤销。
terminal-no-games = 没有其他未完成的对局。
terminal-no-such-game = 请选择 1 到 { $most } 之间的对局。输入 games 查看列表。
terminal-won = 你赢了！用时 { $time }。
terminal-rank = 排行榜第 { $rank } 名，名字是 { $player }。
terminal-lost = 你输了。{ $cause }。{ $cleared }
terminal-mine = 踩到雷了
terminal-after-win = 输入 new 或 quit。
terminal-after-mine = 输入 new 或 quit，也可用 undo 或 again 继续（不计排名）。
terminal-after-limit = 输入 new 或 quit，也可用 again 重玩这一局（不计排名）。
terminal-named = 你的名字已改为 { $player }。
terminal-saved = 已保存到 { $path }。本局和存档都不计排名。
terminal-kept = 对局已保留。可在窗口中继续，或在这里输入 resume。
terminal-help =
    翻开所有没有雷的格子。数字表示它周围有几颗雷。
    图中 # 是未翻开的格子，. 是空白，F 是旗，? 是问号。
    3 5         翻开第 3 行第 5 列；若是旗已插够的数字，则翻开它周围
    f 3 5       给这一格插旗，或更换标记
    hint        提示看哪里；再输入则讲原因，最后给出走法（不计排名）
    new         新游戏；也可用 new expert 或 new 宽度 高度 雷数
    mode 模式   以 classic（经典）、no-guess（无猜）或 fair（公平）开始新游戏
    undo        撤销踩雷的一步并继续（不计排名）
    again       重玩输掉的这一局（不计排名）
    save 文件   存为文件，本局不再计排名
    load 文件   打开存档
    games       列出未完成的对局
    resume      继续其中最近的一局；也可用 resume 2
    name 名字   修改排行榜上的名字
    help        显示这份帮助
    quit        退出并保留对局

## Help

help-rules = 翻开所有没有雷的格子。数字表示它周围八格中有几颗雷。推断出的雷可以插旗标记。
help-chord = 数字周围的旗数与它相等时，可以一次翻开它周围其余的格子。
help-kept = 关闭窗口时，未完成的对局会自动保留。菜单中列出最近的十局。
help-hint = 卡住了？提示会先指出看哪里，再讲原因，最后给出走法。输了之后，底栏会告诉你是否本可避免。
help-hint-steps = 提示的下一步、上一步
help-mouse = 鼠标
help-keys = 按键
help-game = 对局
help-aids = 辅助（本局不再计排名）
help-afterwards = 对局结束后
help-pages = 页面
help-open = 翻开格子
help-flag = 插旗、问号、取消
help-chord-action = 翻开周围
help-move = 移动光标
help-jump = 跳到边缘
help-levels = 初级、中级、高级
help-take-back = 撤回重新开始或切换级别
help-name = 获胜后修改名字
help-more = 查看结果或消息的详情
help-zoom = 放大、缩小、恢复 100%
help-controls = 页面上的下一个或上一个控件
help-clear = 清空一张成绩表
help-scroll = 滚动大雷区
help-maze-rules = 从左上角走到旗子处。按住按键可以连续行走；稍微提前按下转向键，就会在下一个路口转弯。迈出第一步时开始计时。
help-maze-step = 行走
help-maze-line = 沿畅通的直线走到某一格
help-maze-sizes = 小、中、大
help-viewer = 录像按录制时的设置播放。把指针移到雷区上方的数据上，可以看到它的含义。
help-seek = 跳到另一个时刻
mouse-timeline = 单击或拖动时间轴
mouse-left = 单击
mouse-right = 右键单击
mouse-chord = 单击数字、左右键同按、中键或 Shift+单击
mouse-wheel = 滚轮或 Shift+滚轮
mouse-drop = 把文件拖到窗口上
key-arrows = 方向键
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-space = 空格

## Stored files

trouble = { $title }：{ $path }。{ $detail }
trouble-damaged = { $subject ->
       *[leaderboard] 排行榜文件已损坏
        [settings] 设置文件已损坏
        [game] 一局未完成的对局已损坏
        [history] 历史记录已损坏
        [training] 练习记录已损坏
        [file] 文件已损坏
    }
trouble-newer = { $subject ->
       *[leaderboard] 排行榜来自更新的版本
        [settings] 设置来自更新的版本
        [game] 一局对局来自更新的版本
        [history] 历史记录来自更新的版本
        [training] 练习记录来自更新的版本
        [file] 文件来自更新的版本
    }
trouble-unreadable = { $subject ->
       *[leaderboard] 无法读取排行榜
        [settings] 无法读取设置
        [game] 无法继续这一局
        [history] 无法读取历史记录
        [training] 无法读取练习记录
        [file] 无法打开文件
    }
trouble-unwritable = { $subject ->
       *[leaderboard] 未能保存排行榜
        [settings] 未能保存设置
        [game] 未能保留对局
        [history] 未能保存历史记录
        [training] 未能保存练习记录
        [file] 未能保存文件
    }
trouble-damaged-detail = 只使用了能读出的部分（{ $detail }）。
trouble-mended-detail = 能读出的内容已保留，原文件另存为 { $name }。
trouble-shelved-detail = { $cause }原文件另存为 { $name }。
trouble-cause = 原因：{ $detail }。
trouble-not-a-history = 这不是以 JSON 导出的历史记录。
trouble-occupied-detail = 已有其他类型的同名文件，请换一个名字。
trouble-newer-save-detail = 它的格式是 { $version }，请更新游戏后再打开。
trouble-newer-detail = 该文件（格式 { $version }）不会被改动，新的更改在退出后不会保留。
trouble-unwritable-detail = { $cause }下次更改和退出时会重试。
notice = 消息
io-denied = 没有权限。
io-read-only = 磁盘是只读的。
io-full = 磁盘已满。
io-busy = 文件正被另一个程序占用。
io-missing = 没有这个文件或文件夹。
io-is-folder = 这是文件夹，不是文件。
io-not-folder = 文件夹的位置被一个文件占用了。
io-not-file = 这是设备或管道，不是文件。
io-other = 系统提示：{ $detail }。

## Starting

start-no-display = 没有可以打开窗口的显示器。请在桌面环境中启动，或设置 DISPLAY 或 WAYLAND_DISPLAY。
start-no-connection = 显示器没有响应。请检查 DISPLAY 或 WAYLAND_DISPLAY 是否指向正在运行的桌面。
start-no-library = 缺少系统库 { $library }。请安装后重新启动（Debian 和 Ubuntu：apt install { $package }）。
start-failed = 无法打开窗口：{ $detail }。请检查桌面是否在运行，以及 README 中列出的库是否已安装。
