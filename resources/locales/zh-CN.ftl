app-name = 扫雷

## Boards

level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
level-custom = 自定义
board = { $width } × { $height }，{ $mines } 颗雷
category = { $level }：{ $board }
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
back = 返回
more = 详情
dismiss = 知道了
quit = 退出
with-key = { $action }（{ $key }）

## The game screen

flags-placed = 已插旗 { $flags } 面，共 { $mines } 颗雷
status-ready = 准备就绪
status-ready-detail = 点开任意一格，第一格一定安全。
status-how-to-play = 单击翻开格子，数字表示周围有几颗雷。右键给雷插旗。翻开所有安全的格子即可获胜。
status-set-aside = 上一局已保留，误点了还能找回。
status-unranked = { $status }（不计排名）
status-playing = 游戏中
status-paused = 已暂停
status-paused-detail = 单击雷区或按 P 继续。
status-won = 你赢了
status-won-best = 新纪录！
status-won-rank = 你赢了：第 { $rank } 名
status-won-slower = 未进入前十，纪录是 { $best }。
status-lost = 你输了
cleared = 已翻开 { $opened } / { $safe } 个安全格。
unranked-known-layout = 不计排名：布局已知。
unranked-one-click = 不计排名：一击获胜。
your-name = 你的名字

## The result

result-board = 雷区
result-time = 用时
result-opened = 已翻开的安全格
result-of = { $part } / { $whole }
result-moves = 有效步数
result-flags = 旗子
result-best = 最佳成绩
result-no-best = 暂无

## The custom form

custom-width = 宽度
custom-height = 高度
custom-mines = 雷数
custom-density = 密度 { $percent }%
custom-density-guide = 初级为 12.3%，中级为 15.6%，高级为 20.6%。
custom-ranking = 排名网站的初级：8 × 8，10 颗雷
custom-play = 开始
invalid-width = 宽度须为 1 到 { $most } 之间的数字。
invalid-height = 高度须为 1 到 { $most } 之间的数字。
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

## Help

help-rules = 翻开所有没有雷的格子。数字表示它周围八格中有几颗雷。推断出的雷可以插旗标记。
help-chord = 数字周围的旗数与它相等时，可以一次翻开它周围其余的格子。
help-mouse = 鼠标
help-keys = 按键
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
mouse-left = 单击
mouse-right = 右键单击
mouse-chord = 单击数字、左右键同按、中键或 Shift+单击
mouse-wheel = 滚轮或 Shift+滚轮
key-arrows = 方向键
key-space = 空格

## Stored files

trouble = { $title }：{ $path }。{ $detail }
trouble-damaged = { $subject ->
       *[leaderboard] 排行榜文件已损坏
        [settings] 设置文件已损坏
    }
trouble-newer = { $subject ->
       *[leaderboard] 排行榜来自更新的版本
        [settings] 设置来自更新的版本
    }
trouble-unreadable = { $subject ->
       *[leaderboard] 无法读取排行榜
        [settings] 无法读取设置
    }
trouble-unwritable = { $subject ->
       *[leaderboard] 未能保存排行榜
        [settings] 未能保存设置
    }
trouble-damaged-detail = 只使用了能读出的部分（{ $detail }）。
trouble-mended-detail = 能读出的内容已保留，原文件另存为 { $name }。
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
io-other = 系统提示：{ $detail }。

## Starting

start-no-display = 没有可以打开窗口的显示器。请在桌面环境中启动，或设置 DISPLAY 或 WAYLAND_DISPLAY。
start-no-connection = 显示器没有响应。请检查 DISPLAY 或 WAYLAND_DISPLAY 是否指向正在运行的桌面。
start-no-library = 缺少系统库 { $library }。请安装后重新启动（Debian 和 Ubuntu：apt install { $package }）。
start-failed = 无法打开窗口：{ $detail }。请检查桌面是否在运行，以及 README 中列出的库是否已安装。
