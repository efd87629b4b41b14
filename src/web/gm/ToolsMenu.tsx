import { ChevronDown, Flame, SunMoon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button, Menu, MenuItem, MenuTrigger, Popover, Separator } from "react-aria-components";
import { switchTheme } from "../ui/theme.js";
import { toolsIn } from "./ToolDialog.js";
import { useTable } from "./table.js";
import { useKeys } from "./useKeys.js";

export function ToolsMenu(): ReactElement {
  const { view, act, run, openTool, tell } = useTable();
  const [isOpen, setOpen] = useState(false);
  useKeys({ t: () => setOpen(true) });
  const endNight = (): void => void act({ do: "night.end" }).then(() => openTool("recap"), tell);
  const { number, underWay } = view.night;
  return (
    <MenuTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button className="button">
        <span title="Tools (T)">Tools</span> <ChevronDown aria-hidden />
      </Button>
      <Popover className="menu" placement="bottom end">
        <Menu autoFocus="first">
          <MenuItem textValue="Game night" onAction={underWay ? endNight : () => run({ do: "night.start" })}>
            <Flame aria-hidden /> {underWay ? `End game night ${number}` : `Start game night ${number + 1}`}
          </MenuItem>
          <Separator />
          {toolsIn(view).map(({ id, label, icon: Icon }) => (
            <MenuItem key={id} textValue={label} onAction={() => openTool(id)}>
              <Icon aria-hidden /> {label}
            </MenuItem>
          ))}
          <Separator />
          <MenuItem textValue="Dark or light" onAction={switchTheme}>
            <SunMoon aria-hidden /> Dark or light
          </MenuItem>
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
